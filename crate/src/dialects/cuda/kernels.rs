//! Finds the kernels, and lists what each takes. After its declared arguments come, in this order:
//!
//! - a buffer for each pointer inside a struct that it takes by value, named like `matrix.values`;
//! - for a launch by a whole program, the offsets of its pointers and the buffer of the variables;
//! - `__shared__`, its dynamic shared memory, if it uses any.

use rustc_hash::FxHashSet;

use super::entry::{Member, PointerArgument, Prologue};
use super::names::demangle;
use crate::dialects::Found;
use crate::emit::Shape;
use crate::ir::{Budget, Symbol, Type};
use crate::limits::{MAX_KERNEL_ARGUMENTS, MAX_POD_BYTES};
use crate::llvm::{self, ConstantKind, FuncId, InstId, Module, Operand, TypeId};
use crate::lower::Context;
use crate::signature::{Kernel, Parameter, ParameterKind, Pod, StructReader};
use crate::sources::Sources;
use crate::{CompileError, DataType, Diagnostic, RefusedKernel, ScalarType, StructType};

const WARP_SIZE: u32 = 32;

const BUFFER: ParameterKind = ParameterKind::Buffer { is_constant: false, is_restrict: false };

/// The runtime of a whole program links one more module to its device code, which asks for a single kernel:
///
/// ```llvm
/// !kernport.launch = !{!0}
/// !0 = !{!"_Z4fillPfS_", i32 0, i32 4}
/// ```
///
/// There is a number for each pointer. Unless it is 0, the pointer may lie inside its buffer, at a multiple of so
/// many bytes that a further argument counts.
struct Launch<'m> {
    symbol: &'m str,
    units: Vec<u32>,
}

pub fn find(context: Context, _: &Budget) -> Result<Found, CompileError> {
    let sources = context.sources;
    let launch = read_launch(sources)?;
    let mut symbols = list(sources)?;
    symbols.retain(|&symbol| {
        launch.as_ref().is_none_or(|launch| sources.function(symbol).name == launch.symbol)
    });
    if symbols.is_empty() {
        let message = "the input has no kernel: no function is `__global__`, or none that is a template is instantiated";
        return Err(Diagnostic::error(message).into());
    }

    let mut found = Found::default();
    let mut readers: Vec<_> = sources.modules.iter().map(StructReader::new).collect();
    for (&symbol, name) in symbols.iter().zip(names_of(sources, &symbols)) {
        let function = sources.function(symbol);
        match describe(context, symbol, &name, &mut readers[symbol.module as usize], launch.as_ref()) {
            Ok((kernel, prologue)) => found.kernels.push((kernel, Box::new(prologue))),
            Err(message) => {
                let ir = Some(sources.module(symbol.module).position(function.position));
                let diagnostic =
                    Diagnostic { function: Some(name.clone()), ir, ..Diagnostic::error(message) };
                found.refused.push(RefusedKernel { name, diagnostics: vec![diagnostic] });
            }
        }
    }
    if found.kernels.is_empty() { Err(CompileError::of_refused(found.refused)) } else { Ok(found) }
}

/// Clang marks kernels by their calling convention, or before version 20 in `!nvvm.annotations`.
pub fn list(sources: &Sources) -> Result<Vec<Symbol>, Diagnostic> {
    let mut kernels = Vec::new();
    for (module, index) in sources.modules.iter().zip(0..) {
        let mut annotated = FxHashSet::default();
        let mut annotations = module.named("nvvm.annotations");
        while !annotations.at_end() {
            let mut entry = annotations.descend()?.quiet();
            let function = entry.function()?;
            annotated.extend(function.filter(|_| entry.strings().contains(&"kernel")));
        }
        for (id, function) in &module.functions {
            let symbol = Symbol { module: index, index: id.as_u32() };
            if (function.is_kernel || annotated.contains(&id))
                && sources.define_function(index, id) == Some(symbol)
            {
                kernels.push(symbol);
            }
        }
    }
    Ok(kernels)
}

fn read_launch<'m>(sources: &Sources<'m>) -> Result<Option<Launch<'m>>, Diagnostic> {
    let mut lists = sources.modules.iter().map(|module| module.named("kernport.launch"));
    let Some(mut list) = lists.find(|list| list.is_present()) else { return Ok(None) };
    let mut entry = list.descend()?;
    let mut launch = Launch { symbol: entry.string()?.unwrap_or_default(), units: Vec::new() };
    while !entry.at_end() {
        launch.units.extend(entry.integer()?.map(|unit| unit as u32));
    }
    Ok(Some(launch))
}

/// As the source spells them. Overloads, which it spells alike, keep their mangled names.
fn names_of(sources: &Sources, symbols: &[Symbol]) -> Vec<String> {
    let mangled = || symbols.iter().map(|&symbol| &*sources.function(symbol).name);
    let spelled: Vec<String> = mangled().map(|name| demangle(name).unwrap_or_else(|| name.into())).collect();
    let mut seen = FxHashSet::default();
    let repeated: FxHashSet<&String> = spelled.iter().filter(|&name| !seen.insert(name)).collect();
    let choose = |(name, mangled): (&String, &str)| {
        if repeated.contains(name) { mangled.into() } else { name.clone() }
    };
    spelled.iter().zip(mangled()).map(choose).collect()
}

fn describe(
    context: Context,
    symbol: Symbol,
    name: &str,
    structs: &mut StructReader,
    launch: Option<&Launch>,
) -> Result<(Kernel, Prologue), String> {
    let module = context.sources.module(symbol.module);
    let function = context.sources.function(symbol);
    if name.is_empty() || name.contains('\0') {
        return Err("a kernel needs a name, with no NUL in it".into());
    }
    let mut parameters = declared_parameters(module, function)?;
    structs.describe_with_types(function, &mut parameters);

    let mut prologue = Prologue::default();
    for (ordinal, declared) in function.parameters.iter().enumerate() {
        if parameters[ordinal].pod().is_none() {
            prologue.pointers.push(PointerArgument { owner: ordinal, member: None, offset: None });
        }
        for (offset, size) in declared.by_value.map_or(Vec::new(), |ty| pointers_in(module, ty)) {
            let path = parameters[ordinal].struct_type.as_ref().and_then(|fields| path_to(fields, offset));
            let name = parameters[ordinal].name.clone() + &path.unwrap_or_else(|| format!(".{offset}"));
            let member = Member { offset, size, buffer: parameters.len() as u32 };
            prologue.pointers.push(PointerArgument { owner: ordinal, member: Some(member), offset: None });
            parameters.push(parameter(name, BUFFER));
        }
    }
    if let Some(launch) = launch {
        for (pointer, &unit) in prologue.pointers.iter_mut().zip(&launch.units).filter(|(_, unit)| **unit > 0)
        {
            pointer.offset = Some((parameters.len() as u16, unit));
            parameters.push(count(format!("{}_start", parameters[pointer.owner].name)));
        }
        prologue.variables = Some(parameters.len() as u32);
        parameters.push(parameter("variables".into(), BUFFER));
    }
    if uses_dynamic_shared_memory(context, symbol) {
        prologue.shared = Some(parameters.len() as u32);
        parameters.push(parameter("__shared__".into(), ParameterKind::Local { element_size: 1 }));
    }
    if parameters.len() > MAX_KERNEL_ARGUMENTS {
        return Err(format!("the kernel has more than the limit of {MAX_KERNEL_ARGUMENTS} arguments"));
    }
    let kernel = Kernel {
        name: name.into(),
        mangled_name: (function.name != name).then(|| function.name.to_string()),
        symbol,
        parameters,
        required_group_size: None,
        required_subgroup_size: Some(WARP_SIZE),
    };
    Ok((kernel, prologue))
}

fn declared_parameters(module: &Module, function: &llvm::Function) -> Result<Vec<Parameter>, String> {
    let mut parameters = Vec::new();
    for (ordinal, declared) in function.parameters.iter().enumerate() {
        let name = if declared.name.is_empty() { format!("arg{ordinal}") } else { declared.name.to_string() };
        let ty = declared.by_value.unwrap_or(declared.ty);
        parameters.push(
            if declared.by_value.is_none() && matches!(module.types[ty], llvm::Type::Pointer { .. }) {
                parameter(name, ParameterKind::Buffer { is_constant: false, is_restrict: declared.no_alias })
            } else {
                let pod =
                    Pod::of(module, ty).map_err(|problem| format!("the argument `{name}` {problem}"))?;
                let is_bool = module.types[ty] == llvm::Type::Int(1);
                let shape =
                    if is_bool { Some(Shape { lane: Type::I8, lanes: 1 }) } else { Shape::of(module, ty) };
                Parameter {
                    data_type: shape.and_then(DataType::of),
                    ..parameter(name, ParameterKind::Pod(pod))
                }
            },
        );
    }
    let pod_bytes: u64 = parameters.iter().filter_map(Parameter::pod).map(|pod| u64::from(pod.stride)).sum();
    if pod_bytes > MAX_POD_BYTES {
        return Err(format!("the plain-data arguments take more than the limit of {MAX_POD_BYTES} bytes"));
    }
    Ok(parameters)
}

fn parameter(name: String, kind: ParameterKind) -> Parameter {
    Parameter { name, kind, type_name: None, qualifiers: String::new(), data_type: None, struct_type: None }
}

fn count(name: String) -> Parameter {
    let pod = Pod { size: 4, stride: 4, align: 4, field_type: Some(Type::I32), ..Pod::default() };
    let data_type = Some(DataType { scalar: ScalarType::I32, lanes: 1 });
    Parameter { data_type, ..parameter(name, ParameterKind::Pod(pod)) }
}

/// The offset and size of each pointer in a struct, in order.
pub fn pointers_in(module: &Module, ty: TypeId) -> Vec<(u32, u32)> {
    let mut pointers = Vec::new();
    let mut pending = vec![(ty, 0)];
    while let Some((ty, offset)) = pending.pop() {
        match &module.types[ty] {
            // No kernel may take such a value, and an empty one may have any number of elements.
            _ if !(1..=MAX_POD_BYTES).contains(&module.size_of(ty)) => {}
            llvm::Type::Pointer { .. } => pointers.push((offset as u32, module.size_of(ty) as u32)),
            llvm::Type::Struct { fields, .. } => {
                let placed = |(index, &field)| (field, offset + module.field_offset(ty, index));
                pending.extend(fields.iter().enumerate().rev().map(placed));
            }
            &llvm::Type::Array { element, length } => {
                pending.extend(
                    (0..length).rev().map(|index| (element, offset + index * module.size_of(element))),
                );
            }
            _ => {}
        }
    }
    pointers
}

/// The fields and indices that lead to the number at this offset, as in `.rows.2.values`.
fn path_to(ty: &StructType, offset: u32) -> Option<String> {
    let field = ty.fields.iter().rfind(|field| field.offset <= offset)?;
    let mut stride = field
        .struct_type
        .as_ref()
        .map_or_else(|| Some(field.data_type?.shape().stride()), |inner| Some(inner.size))?;
    let lengths = field.lengths.as_deref().unwrap_or_default();
    stride *= lengths.iter().product::<u32>();
    let mut rest = offset - field.offset;
    let mut path = format!(".{}", field.name);
    for &length in lengths {
        stride = stride.checked_div(length)?;
        path += &format!(".{}", rest.checked_div(stride)?);
        rest %= stride;
    }
    match &field.struct_type {
        Some(inner) => Some(path + &path_to(inner, rest)?),
        None => (rest == 0).then_some(path),
    }
}

/// Whether the kernel, or any function that it reaches, names an `extern __shared__` array.
fn uses_dynamic_shared_memory(Context { sources, language, .. }: Context, kernel: Symbol) -> bool {
    if !sources
        .modules
        .iter()
        .flat_map(|module| module.globals.values())
        .any(|it| language.is_dynamic_local(it))
    {
        return false;
    }
    let mut seen = FxHashSet::from_iter([kernel]);
    let mut pending = vec![kernel];
    while let Some(symbol) = pending.pop() {
        let module = sources.module(symbol.module);
        let instructions = module.functions[FuncId::from_u32(symbol.index)].blocks.iter().cloned().flatten();
        let mut operands: Vec<Operand> = instructions
            .flat_map(|id| module.instructions[InstId::from_u32(id)].operands.iter().copied())
            .collect();
        while let Some(operand) = operands.pop() {
            let Operand::Constant(id) = operand else { continue };
            match &module.constants[id].kind {
                &ConstantKind::Global(global) if language.is_dynamic_local(&module.globals[global]) => {
                    return true;
                }
                &ConstantKind::Function(callee) => {
                    pending
                        .extend(sources.define_function(symbol.module, callee).filter(|&it| seen.insert(it)));
                }
                ConstantKind::Expression(_, inner) => operands.extend(inner),
                _ => {}
            }
        }
    }
    false
}
