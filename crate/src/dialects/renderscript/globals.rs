//! Where a script's globals are, and which of them are handles.

use std::ops::Range;

use cranelift_entity::EntitySet;

use crate::emit::Shape;
use crate::llvm::{ConstantKind, Global, GlobalId, InstId, Module, Opcode, Operand, Type, TypeId};
use crate::lower::Variables;
use crate::sources::Sources;
use crate::{DataType, Diagnostic, ScriptGlobal, ScriptGlobalKind};

/// The names of the types that the metadata gives by number. The last is `bool`.
const NUMBERED_TYPES: [&str; 12] =
    ["half", "float", "double", "char", "short", "int", "long", "uchar", "ushort", "uint", "ulong", "uchar"];
const ALLOCATION_TYPE: &str = "20";
const SAMPLER_TYPE: &str = "21";

#[derive(Clone)]
pub struct Globals {
    pub exported: Vec<ScriptGlobal>,
    /// In the module's order, static ones too.
    pub allocations: Vec<Handle>,
    pub bound_pointers: Vec<Handle>,
}

/// A global that only the host can fill, or a function's parameter.
#[derive(Clone)]
pub struct Handle {
    pub name: String,
    /// In the buffer of variables. Those of a parameter lie past its end.
    pub bytes: Range<u32>,
}

impl Globals {
    pub fn new(
        sources: &Sources,
        variables: &Variables,
        index: u32,
        exported: &[(&str, &str)],
    ) -> Result<Self, Diagnostic> {
        let module = sources.module(index);
        let mut globals = Self { exported: Vec::new(), allocations: Vec::new(), bound_pointers: Vec::new() };
        let mut slots = vec![None; exported.len()];
        let slot_of: rustc_hash::FxHashMap<&str, usize> =
            exported.iter().map(|&(name, _)| name).zip(0..).collect();
        let unwrapped = unwrapped_allocations(module);
        for (id, global) in &module.globals {
            let Some(symbol) = sources.define_global(index, id) else { continue };
            let slot = slot_of.get(&*global.name).copied();
            let (name, spelling) = match global.name.strip_suffix(".0") {
                Some(name) if unwrapped.contains(id) => (name.to_owned(), ALLOCATION_TYPE),
                _ => (global.name.to_string(), slot.map_or("", |slot| exported[slot].1)),
            };
            let size = module.size_of(global.ty) as u32;
            let offset = variables.offsets.get(&symbol).copied();
            let kind = kind_of(module, global, spelling).filter(|_| offset.is_some());
            let kind = kind.unwrap_or(ScriptGlobalKind::Constant);
            let handle = offset.map(|offset| Handle { name: name.clone(), bytes: offset..offset + size });
            match kind {
                ScriptGlobalKind::Allocation => globals.allocations.extend(handle),
                ScriptGlobalKind::Pointer if slot.is_some() => globals.bound_pointers.extend(handle),
                _ => {}
            }
            if let Some(slot) = slot {
                let is_data = matches!(kind, ScriptGlobalKind::Value | ScriptGlobalKind::Constant);
                let data_type = data_type(module, global.ty, spelling).filter(|_| is_data);
                let offset =
                    offset.filter(|_| matches!(kind, ScriptGlobalKind::Value | ScriptGlobalKind::Sampler));
                slots[slot] = Some(ScriptGlobal { name, kind, offset, size, data_type });
            }
        }
        for (global, (name, _)) in slots.into_iter().zip(exported) {
            let missing = || {
                Diagnostic::error(format!(
                    "the exported variable `{name}` is not defined, or is listed twice"
                ))
            };
            globals.exported.push(global.ok_or_else(missing)?);
        }
        Ok(globals)
    }
}

/// Where a static allocation is only ever copied, clang's optimizer replaces it by its one field, `NAME.0`. Such
/// an integer is known by what it is copied from or to.
fn unwrapped_allocations(module: &Module) -> EntitySet<GlobalId> {
    let mut found = EntitySet::new();
    let global = |pointer| match pointer {
        Operand::Constant(id) => match module.constants[id].kind {
            ConstantKind::Global(global) => Some(global),
            _ => None,
        },
        _ => None,
    };
    for function in module.functions.values() {
        let pointee = |pointer| match pointer {
            Operand::Parameter(index) => function.parameters[index as usize].by_value,
            Operand::Instruction(id) => match module.instructions[id].opcode {
                Opcode::Alloca { element, .. } => Some(element),
                _ => None,
            },
            _ => global(pointer).map(|id| module.globals[id].ty),
        };
        let is_allocation = |ty| kind_of_type(module, ty) == ScriptGlobalKind::Allocation;
        for id in function.blocks.iter().cloned().flatten().map(InstId::from_u32) {
            let store = &module.instructions[id];
            if let (Opcode::Store { .. }, &[Operand::Instruction(value), to]) =
                (&store.opcode, &store.operands[..])
                && let load = &module.instructions[value]
                && let (Opcode::Load { .. }, &[from]) = (&load.opcode, &load.operands[..])
            {
                for (one, other) in [(from, to), (to, from)] {
                    found.extend(global(one).filter(|_| pointee(other).is_some_and(is_allocation)));
                }
            }
        }
    }
    found
}

/// Nothing for a constant.
fn kind_of(module: &Module, global: &Global, spelling: &str) -> Option<ScriptGlobalKind> {
    let is_null = matches!(module.constants[global.initializer?].kind, ConstantKind::Zero);
    Some(match &module.types[global.ty] {
        _ if global.is_constant => return None,
        _ if spelling == ALLOCATION_TYPE => ScriptGlobalKind::Allocation,
        _ if spelling == SAMPLER_TYPE => ScriptGlobalKind::Sampler,
        Type::Struct { .. } if matches!(spelling.parse(), Ok(18u32..)) => ScriptGlobalKind::Object,
        Type::Pointer { .. } if is_null => ScriptGlobalKind::Pointer,
        _ => kind_of_type(module, global.ty),
    })
}

pub fn kind_of_type(module: &Module, ty: TypeId) -> ScriptGlobalKind {
    let Type::Struct { name, .. } = &module.types[ty] else { return ScriptGlobalKind::Value };
    match name.split('.').nth(1) {
        Some("rs_allocation") => ScriptGlobalKind::Allocation,
        Some("rs_sampler") => ScriptGlobalKind::Sampler,
        Some("rs_element" | "rs_type" | "rs_script") => ScriptGlobalKind::Object,
        _ => ScriptGlobalKind::Value,
    }
}

/// The spelling tells signs, which LLVM's types do not.
pub fn data_type(module: &Module, mut ty: TypeId, spelling: &str) -> Option<DataType> {
    loop {
        ty = match &module.types[ty] {
            Type::Array { element, .. } => *element,
            Type::Struct { name, fields, .. } if name.starts_with("struct.rs_matrix") => *fields.first()?,
            _ => break,
        };
    }
    let shape = Shape::of(module, ty)?;
    let numbered = spelling.parse().ok().and_then(|number: usize| NUMBERED_TYPES.get(number).copied());
    DataType::parse(numbered.unwrap_or(spelling))
        .filter(|ty| ty.shape() == shape)
        .or_else(|| DataType::of(shape))
}
