//! What a script offers its host: from llvm-rs-cc's metadata, or from the annotations that our prelude leaves.

use super::signature::{Base, Param, Signature};
use crate::Diagnostic;
use crate::llvm::{ConstId, ConstantKind, Cursor, FuncId, Function, Linkage, Module, Operand, Type};
use crate::sort::sort_by_number;

pub mod bit {
    pub const INPUT: u32 = 1;
    pub const OUTPUT: u32 = 2;
    pub const USER_DATA: u32 = 4;
    pub const X: u32 = 8;
    pub const Y: u32 = 16;
    pub const BY_VALUE: u32 = 32;
    pub const Z: u32 = 64;
    pub const CONTEXT: u32 = 128;
}

/// The parameters that follow a kernel's cells, in their order.
pub const SPECIAL: [(&str, u32); 4] =
    [("context", bit::CONTEXT), ("x", bit::X), ("y", bit::Y), ("z", bit::Z)];

const GRAPHICS_ROOT: &str = "the root of a graphics script";
const HALTING: &str = "a reduction with a halter";
const HELPER_PREFIX: &str = ".helper_";
/// The globals that `renderscript-reduce.h` makes of pragmas.
const REDUCTION_PREFIX: &str = "rs__reduction";

#[derive(Default)]
pub struct Exports<'m> {
    pub kernels: Vec<Export<'m>>,
    pub functions: Vec<Invokable<'m>>,
    pub reductions: Vec<Reduce<'m>>,
    /// By slot: each name, and its type as the metadata spells it.
    pub variables: Vec<(&'m str, &'m str)>,
    /// Kernels in source that take pointers and are not `root`. Nothing in the IR says which of those are `const`.
    pub old_style: Vec<FuncId>,
    pub init: Option<FuncId>,
    /// What cannot be launched, by name.
    pub refused: Vec<(&'m str, Diagnostic)>,
}

#[derive(Clone)]
pub struct Export<'m> {
    pub name: &'m str,
    pub function: FuncId,
    pub slot: u32,
    pub signature: u32,
}

pub struct Invokable<'m> {
    pub name: &'m str,
    pub function: FuncId,
    /// What that calls, if it is a helper that takes the parameters as a struct.
    pub helped: Option<FuncId>,
}

pub struct Reduce<'m> {
    pub name: &'m str,
    pub accumulator: FuncId,
    /// The accumulator function's, which does not count its first parameter.
    pub signature: u32,
    pub initializer: Option<FuncId>,
    pub combiner: Option<FuncId>,
    pub outconverter: Option<FuncId>,
}

impl<'m> Exports<'m> {
    /// Lists an old-style kernel in the next free slot, given which of its parameters it writes through.
    pub fn add_old_style(
        &mut self,
        module: &'m Module,
        id: FuncId,
        is_written: &[bool],
    ) -> Result<(), Diagnostic> {
        let function = &module.functions[id];
        let declared =
            is_written.iter().map(|&is_written| Param::Pointer { to: Base::Other, is_const: !is_written });
        let signature = infer_signature(module, function, declared.collect())?;
        let slot = self.kernels.last().map_or(1, |last| last.slot + 1);
        self.kernels.push(Export { name: &function.name, function: id, slot, signature });
        Ok(())
    }

    /// Nothing for a module that is no script.
    pub fn read(module: &'m Module) -> Result<Option<Self>, Diagnostic> {
        let lists =
            ["#pragma", "#rs_export_foreach_name", "#rs_export_var", "#rs_export_func", "#rs_export_reduce"];
        let exports = if lists.iter().any(|list| module.named(list).is_present()) {
            Some(Self::from_metadata(module)?)
        } else {
            Self::from_annotations(module)?
        };
        Ok(exports.map(|exports| Self { init: defined(module, "init"), ..exports }))
    }

    fn refuse(&mut self, name: &'m str, what: &str) {
        self.refused.push((name, Diagnostic::error(format!("`{name}` is {what}, which is not supported"))));
    }

    fn from_metadata(module: &'m Module) -> Result<Self, Diagnostic> {
        let mut exports = Self::default();
        let mut names = module.named("#rs_export_foreach_name");
        let mut signatures = module.named("#rs_export_foreach").strict();
        for slot in 0..names.remaining() as u32 {
            let mut name_node = names.descend()?;
            let mut signature_node = signatures.descend()?;
            let name = name_node.string()?.unwrap_or_default();
            let signature = signature_in(&mut signature_node)?;
            if signature == 0 && slot == 0 {
                continue;
            }
            let function = defined(module, name)
                .filter(|&function| exports.kernels.iter().all(|known| known.function != function))
                .filter(|_| name != "init" && !name.contains('\0'))
                .ok_or_else(|| name_node.error(format!("`{name}` is not defined, or is listed twice")))?;
            exports.kernels.push(Export { name, function, slot, signature });
        }
        if defined(module, "root").is_some() && exports.kernels.iter().all(|kernel| kernel.name != "root") {
            exports.refuse("root", GRAPHICS_ROOT);
        }
        let mut list = module.named("#rs_export_var");
        while !list.at_end() {
            let mut node = list.descend()?;
            exports.variables.push((node.string()?.unwrap_or_default(), node.string()?.unwrap_or_default()));
        }
        let mut list = module.named("#rs_export_func");
        while !list.at_end() {
            let mut node = list.descend()?;
            let symbol = node.string()?.unwrap_or_default();
            let helped = symbol.strip_prefix(HELPER_PREFIX);
            let name = helped.unwrap_or(symbol);
            let Some(function) = defined(module, symbol).filter(|_| is_name(name)) else {
                exports.refused.push((name, node.error(format!("`{symbol}` is not defined"))));
                continue;
            };
            let helped = helped.map(|name| defined(module, name).unwrap_or(function));
            exports.functions.push(Invokable { name, function, helped });
        }
        let mut list = module.named("#rs_export_reduce");
        while !list.at_end() {
            let mut node = list.descend()?;
            let name = node.string()?.unwrap_or_default();
            if let Err(diagnostic) = exports.read_reduction(module, name, node) {
                exports.refused.push((name, diagnostic));
            }
        }
        Ok(exports)
    }

    /// `{name, size, {accumulator, signature}, initializer, combiner, outconverter, halter}`, of which the last
    /// four may be null or missing.
    fn read_reduction(&mut self, module: &Module, name: &'m str, mut node: Cursor) -> Result<(), Diagnostic> {
        let function = |node: &mut Cursor| match node.string()?.unwrap_or_default() {
            "" => Ok(None),
            name => {
                defined(module, name).map(Some).ok_or_else(|| node.error(format!("`{name}` is not defined")))
            }
        };
        if !is_name(name) {
            return Err(node.error("expected a reduction's name"));
        }
        // The accumulator's type says its size too.
        node.string()?;
        let mut pair = node.descend()?;
        let accumulator = function(&mut pair)?.ok_or_else(|| pair.error("expected a function's name"))?;
        let signature = signature_in(&mut pair)?;
        let node = &mut node.quiet();
        let (initializer, combiner, outconverter) = (function(node)?, function(node)?, function(node)?);
        match function(node)? {
            Some(_) => self.refuse(name, HALTING),
            None => self.reductions.push(Reduce {
                name,
                accumulator,
                signature,
                initializer,
                combiner,
                outconverter,
            }),
        }
        Ok(())
    }

    /// Reads a list of a name and then the functions, in the order of the metadata. Returns those.
    fn read_reduction_global(
        &mut self,
        module: &'m Module,
        value: ConstId,
    ) -> Result<Vec<FuncId>, Diagnostic> {
        let fields = members(module, value);
        let name = fields.first().and_then(|&name| text(module, name)).filter(|name| is_name(name));
        let function = |index: usize| match target(module, *fields.get(index)?) {
            &ConstantKind::Function(id) if !module.functions[id].blocks.is_empty() => Some(id),
            _ => None,
        };
        let is_missing = |index: &usize| {
            function(*index).is_none() && !matches!(target(module, fields[*index]), ConstantKind::Zero)
        };
        let (Some(name), Some(accumulator), None) = (name, function(1), (1..fields.len()).find(is_missing))
        else {
            let message =
                "`#pragma rs reduce` needs a name and an accumulator, and its functions must be defined";
            return Err(Diagnostic::error(message));
        };
        let mut signature = 0;
        for parameter in module.functions[accumulator].parameters.iter().skip(1) {
            signature |=
                SPECIAL.iter().find(|(name, _)| *name == parameter.name).map_or(bit::INPUT, |it| it.1);
        }
        let [initializer, combiner, outconverter, halter] = [2, 3, 4, 5].map(function);
        match halter {
            Some(_) => self.refuse(name, HALTING),
            None => self.reductions.push(Reduce {
                name,
                accumulator,
                signature,
                initializer,
                combiner,
                outconverter,
            }),
        }
        Ok((1..fields.len()).filter_map(function).collect())
    }

    fn from_annotations(module: &'m Module) -> Result<Option<Self>, Diagnostic> {
        let mut marked = marked_kernels(module);
        if marked.is_empty() && module.globals.values().all(|global| global.name != "rs__script") {
            return Ok(None);
        }
        sort_by_number(&mut marked, |&(_, line)| line);
        let mut exports = Self::default();
        let mut slots = 1..;
        for (index, &(id, _)) in marked.iter().enumerate() {
            let function = &module.functions[id];
            if function.blocks.is_empty() || marked[..index].iter().any(|earlier| earlier.0 == id) {
                continue;
            }
            let declared = Signature::parse(&function.name);
            let name = declared.as_ref().map_or(&*function.name, |declared| declared.name);
            if name == "root" && function.parameters.is_empty() {
                exports.refuse(name, GRAPHICS_ROOT);
                continue;
            }
            if !is_name(name) {
                return Err(Diagnostic::error(format!("a kernel cannot have the name `{name}`")));
            }
            let slot = if name == "root" { 0 } else { slots.next().unwrap_or_default() };
            let signature =
                infer_signature(module, function, declared.map(|it| it.params).unwrap_or_default())?;
            exports.kernels.push(Export { name, function: id, slot, signature });
        }
        sort_by_number(&mut exports.kernels, |kernel| kernel.slot.into());
        let mut taken: Vec<FuncId> = marked.iter().map(|&(kernel, _)| kernel).collect();
        let reductions = module.globals.values().filter(|global| global.name.starts_with(REDUCTION_PREFIX));
        for value in reductions.filter_map(|global| global.initializer) {
            taken.extend(exports.read_reduction_global(module, value)?);
        }
        for (id, function) in &module.functions {
            let is_exported = function.linkage == Linkage::External && !function.blocks.is_empty();
            if is_exported && is_name(&function.name) && !taken.contains(&id) {
                let is_old_style = function.parameters.first().is_some_and(|first| {
                    matches!(module.types[first.ty], Type::Pointer { .. })
                        && first.by_value.or(first.struct_return).is_none()
                });
                if is_old_style && module.types[function.result] == Type::Void {
                    exports.old_style.push(id);
                } else {
                    exports.functions.push(Invokable { name: &function.name, function: id, helped: None });
                }
            }
        }
        let exported = module.globals.values().filter(|global| {
            global.linkage != Linkage::Internal
                && global.initializer.is_some()
                && !global.name.starts_with("llvm.")
        });
        exports.variables.extend(exported.map(|global| (&*global.name, "")));
        Ok(Some(exports))
    }
}

fn defined(module: &Module, name: &str) -> Option<FuncId> {
    let mut functions = module.functions.iter();
    functions.find(|(_, function)| function.name == name && !function.blocks.is_empty()).map(|(id, _)| id)
}

/// Whether a kernel may be called so.
fn is_name(name: &str) -> bool {
    !matches!(name, "" | "init") && !name.contains('\0')
}

fn signature_in(node: &mut Cursor) -> Result<u32, Diagnostic> {
    let signature = node.string()?.and_then(|number| number.parse::<u8>().ok());
    signature.map(u32::from).ok_or_else(|| node.error("expected a number below 256, as a string"))
}

/// The functions that are annotated `rs_kernel`, with their lines.
fn marked_kernels(module: &Module) -> Vec<(FuncId, u64)> {
    let kernel = |&entry: &ConstId| {
        let &[function, annotation, _, line, ..] = members(module, entry) else { return None };
        let &ConstantKind::Function(function) = target(module, function) else { return None };
        let line = if let ConstantKind::Bits(line) = target(module, line) { *line } else { 0 };
        (text(module, annotation)? == "rs_kernel").then_some((function, line))
    };
    let list = module.globals.values().find(|global| global.name == "llvm.global.annotations");
    let entries = list.and_then(|list| list.initializer).map_or(&[][..], |list| members(module, list));
    entries.iter().filter_map(kernel).collect()
}

/// Looks through casts.
fn target<'m>(module: &'m Module<'m>, mut id: ConstId) -> &'m ConstantKind {
    while let ConstantKind::Expression(_, operands) = &module.constants[id].kind
        && let Operand::Constant(inner) = operands[0]
    {
        id = inner;
    }
    &module.constants[id].kind
}

fn members<'m>(module: &'m Module, id: ConstId) -> &'m [ConstId] {
    match target(module, id) {
        ConstantKind::Aggregate(members) => members,
        _ => &[],
    }
}

/// The C string that a constant points to.
fn text<'m>(module: &'m Module, pointer: ConstId) -> Option<&'m str> {
    let &ConstantKind::Global(global) = target(module, pointer) else { return None };
    let ConstantKind::Data(bytes) = target(module, module.globals[global].initializer?) else { return None };
    str::from_utf8(bytes.strip_suffix(b"\0")?).ok()
}

/// `declared` is from a mangled name, which the prelude gives to `root` so that `const` shows.
fn infer_signature(module: &Module, function: &Function, declared: Vec<Param>) -> Result<u32, Diagnostic> {
    let error = |problem: &str| Diagnostic {
        function: Some(function.name.to_string()),
        ir: Some(module.position(function.position)),
        ..Diagnostic::error(problem)
    };
    let mut signature = if module.types[function.result] == Type::Void { 0 } else { bit::OUTPUT };
    let mut style = bit::BY_VALUE;
    for (index, parameter) in function.parameters.iter().enumerate() {
        let is_pointer = matches!(module.types[parameter.ty], Type::Pointer { .. });
        signature |= match SPECIAL.iter().find(|(name, _)| *name == parameter.name) {
            Some(&(_, bit)) => bit,
            None if parameter.struct_return.is_some() => bit::OUTPUT,
            None if parameter.name.is_empty() => {
                return Err(error(
                    "a kernel's parameters need names: compile with `-fno-discard-value-names`",
                ));
            }
            None if !is_pointer || parameter.by_value.is_some() => bit::INPUT,
            None => {
                style = 0;
                match declared.get(index) {
                    Some(Param::Pointer { is_const: false, .. }) => bit::OUTPUT,
                    Some(_) if index == 0 => bit::INPUT,
                    Some(_) => bit::USER_DATA,
                    None => return Err(error("a kernel takes its cells by value, not through pointers")),
                }
            }
        };
    }
    Ok(signature | style)
}
