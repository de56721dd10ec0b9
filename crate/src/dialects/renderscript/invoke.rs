//! Functions that the host invokes. Each is a kernel of one work-item, which gets its parameters as one block.
//!
//! llvm-rs-cc exports a helper that takes a pointer to that block. For source, the block is laid out here.

use std::rc::Rc;

use super::assignments;
use super::cells::members;
use super::entry::{Body, Wrapper, error_in};
use super::exports::Invokable;
use super::globals::{Globals, Handle, data_type, kind_of_type};
use crate::emit::{Shape, load_lanes};
use crate::ir::{self, Builder, Op, Program, Type, Value, Values};
use crate::limits::{MAX_KERNEL_ARGUMENTS, MAX_POD_BYTES};
use crate::llvm::{self, Module, TypeId};
use crate::signature::Kernel;
use crate::sources::Sources;
use crate::{DataType, Diagnostic, ForEachArgument, ScalarType, ScriptGlobal, ScriptGlobalKind};

#[derive(Clone)]
pub struct Invocation {
    pub parameters: Vec<ScriptGlobal>,
    /// Of the block, in whole words.
    size: u32,
    takes_block: bool,
}

impl Invocation {
    pub fn new(module: &Module, invokable: &Invokable) -> Result<Self, Diagnostic> {
        let fail = |message: &str| error_in(module, invokable.function, message);
        let function = &module.functions[invokable.function];
        let returns = module.types[function.result] != llvm::Type::Void;
        if returns || function.variadic || function.parameters.iter().any(|it| it.struct_return.is_some()) {
            return Err(fail(
                "a function that the host invokes must return nothing; make any other `static`",
            ));
        }
        let takes_block = invokable.helped.is_some();
        let members = if takes_block { block_of(module, function) } else { Some(lay_out(module, function)) };
        let members = members.ok_or_else(|| fail("the helper must take a typed pointer to a struct"))?;
        let end = members.last().map_or(0, |&(ty, offset)| offset.saturating_add(module.size_of(ty)));
        if end > MAX_POD_BYTES || members.len() > MAX_KERNEL_ARGUMENTS {
            return Err(fail(&format!(
                "the limits are {MAX_KERNEL_ARGUMENTS} parameters, of {MAX_POD_BYTES} bytes together"
            )));
        }

        let declared = &module.functions[invokable.helped.unwrap_or(invokable.function)].parameters;
        let mut parameters = Vec::new();
        for (index, &(ty, offset)) in members.iter().enumerate() {
            let name = declared.get(index).map_or("", |parameter| &parameter.name);
            let name = if name.is_empty() { &format!("arg{index}") } else { name };
            if matches!(module.types[ty], llvm::Type::Pointer { .. }) {
                return Err(fail(&format!(
                    "`{name}` is a bound pointer, which is not supported; make it an `rs_allocation`"
                )));
            }
            parameters.push(describe(module, name, ty, offset as u32));
        }
        Ok(Self { parameters, size: (end as u32).next_multiple_of(4), takes_block })
    }

    /// The kernel's allocations are the globals, and then its parameters.
    pub fn into_kernel(self, module: u32, invokable: &Invokable, globals: &Rc<Globals>) -> (Kernel, Wrapper) {
        let mut globals = globals.clone();
        for parameter in self.allocations() {
            let name = format!("{}.{}", invokable.name, parameter.name);
            Rc::make_mut(&mut globals).allocations.push(Handle { name, bytes: u32::MAX..u32::MAX });
        }
        let size = self.size;
        let mut wrapper = Wrapper::new(&globals, Body::Invoke(self));
        wrapper.arguments.extend((size > 0).then_some(ForEachArgument::Parameters { size }));
        wrapper.into_kernel(invokable.name, module, invokable.function, &[])
    }

    fn allocations(&self) -> impl Iterator<Item = &ScriptGlobal> {
        self.parameters.iter().filter(|parameter| parameter.kind == ScriptGlobalKind::Allocation)
    }

    pub fn run(
        &self,
        wrapper: &Wrapper,
        b: &mut Builder,
        sources: &Sources,
        program: &mut Program,
        kernel: &Kernel,
    ) -> ir::Result<()> {
        let block = b.temporary(self.size.max(4));
        for offset in (0..self.size).step_by(4) {
            let word = b.emit(Op::Pod { argument: 0, offset }, Type::I32, &[]);
            let place = b.offset(block, offset);
            b.store(place, word, 4);
        }
        let place_of = |b: &mut Builder, it: &ScriptGlobal| b.offset(block, it.offset.unwrap_or_default());
        let (globals, _) = wrapper
            .globals
            .allocations
            .split_at(wrapper.globals.allocations.len() - self.allocations().count());
        for (parameter, token) in self.allocations().zip(globals.len() as u32 + 1..) {
            let place = place_of(b, parameter);
            assignments::store_token(b, place, token, parameter.size);
        }

        let mut args = Values::new();
        if self.takes_block {
            args.push(block);
        } else {
            let module = sources.module(kernel.symbol.module);
            for (parameter, declared) in
                self.parameters.iter().zip(&sources.function(kernel.symbol).parameters)
            {
                let place = place_of(b, parameter);
                args.extend(argument(b, module, declared, place)?);
            }
        }
        b.emit(Op::External(kernel.symbol), Type::VOID, &args);
        assignments::report(b, program, globals);
        Ok(())
    }
}

/// The type and the offset of each member of a helper's struct.
fn block_of(module: &Module, helper: &llvm::Function) -> Option<Vec<(TypeId, u64)>> {
    let [parameter] = &helper.parameters[..] else { return None };
    let block = parameter.pointee.filter(|&ty| module.is_sized(ty))?;
    let llvm::Type::Struct { fields, .. } = &module.types[block] else { return None };
    Some(fields.iter().enumerate().map(|(index, &ty)| (ty, module.field_offset(block, index))).collect())
}

/// The same for a struct of a function's own parameters.
fn lay_out(module: &Module, function: &llvm::Function) -> Vec<(TypeId, u64)> {
    let mut end = 0u64;
    let member = |parameter: &llvm::Parameter| {
        let ty = parameter.by_value.unwrap_or(parameter.ty);
        let offset = end.min(MAX_POD_BYTES + 1).next_multiple_of(module.align_of(ty).max(1).into());
        end = offset.saturating_add(module.size_of(ty));
        (ty, offset)
    };
    function.parameters.iter().map(member).collect()
}

fn describe(module: &Module, name: &str, ty: TypeId, offset: u32) -> ScriptGlobal {
    // ARM passes structs and some vectors as integers, which say nothing of the type.
    let coerced = name.strip_suffix(".coerce");
    let is_array = matches!(module.types[ty], llvm::Type::Array { .. });
    let size = module.size_of(ty) as u32;
    let kind = if is_array && size == 4 { ScriptGlobalKind::Object } else { kind_of_type(module, ty) };
    let data_type = match Shape::of(module, ty) {
        _ if coerced.is_some() || is_array => None,
        Some(Shape { lane: Type::BOOL, lanes: 1 }) => Some(DataType { scalar: ScalarType::U8, lanes: 1 }),
        _ => data_type(module, ty, ""),
    };
    ScriptGlobal { name: coerced.unwrap_or(name).to_owned(), kind, offset: Some(offset), size, data_type }
}

fn argument(
    b: &mut Builder,
    module: &Module,
    declared: &llvm::Parameter,
    place: Value,
) -> ir::Result<Values> {
    if declared.by_value.is_some() {
        return Ok(Values::from_slice(&[place]));
    }
    let mut parts = Values::new();
    for (shape, offset) in members(b, module, declared.ty)? {
        let member = b.offset(place, offset);
        parts.extend(load_lanes(b, shape, member, 1));
    }
    Ok(parts)
}
