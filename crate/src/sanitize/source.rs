//! What only the input's own instructions tell about one of ours.

use super::Shape;
use crate::ir::{Origin, Symbol};
use crate::llvm::{ConstantKind, Module, Opcode, Operand, Type, TypeId};
use crate::sources::Sources;

/// Whether the input itself touches memory here, and not a dialect's code around a kernel.
pub fn is_access(sources: &Sources, origin: Origin) -> bool {
    use Opcode::*;
    let opcode = sources.instruction(origin).map(|(_, instruction)| &instruction.opcode);
    matches!(opcode, Some(Load { .. } | Store { .. } | AtomicRmw(..) | CmpXchg(_) | Call { .. }))
}

/// A volatile word of shared memory is lowered as an atomic one.
pub fn is_only_volatile(sources: &Sources, origin: Origin) -> bool {
    use Opcode::*;
    let opcode = sources.instruction(origin).map(|(_, instruction)| &instruction.opcode);
    matches!(opcode, Some(Load { atomic: None, .. } | Store { atomic: None, .. }))
}

pub fn is_block_copy(sources: &Sources, origin: Origin) -> bool {
    let name = sources.callee(origin).unwrap_or_default();
    matches!(name.trim_start_matches("llvm.").split('.').next(), Some("memcpy" | "memmove"))
}

/// Whether this is the call that C's `assert` fails with.
pub fn fails_assertion(sources: &Sources, origin: Origin) -> bool {
    sources.callee(origin).is_some_and(|name| name.starts_with("__assert"))
}

/// The global variable that an address computation starts from.
pub fn indexed_global(sources: &Sources, origin: Origin) -> Option<Symbol> {
    let (index, instruction) = sources.instruction(origin)?;
    let module = sources.module(index);
    let mut base = match instruction.opcode {
        Opcode::GetElementPtr { .. } | Opcode::Load { .. } => instruction.operands[0],
        Opcode::Store { .. } => instruction.operands[1],
        _ => return None,
    };
    loop {
        let Operand::Constant(constant) = base else { return None };
        match &module.constants[constant].kind {
            ConstantKind::Global(global) => return sources.define_global(index, *global),
            ConstantKind::Expression(Opcode::GetElementPtr { .. } | Opcode::Cast(_), operands) => {
                base = operands[0]
            }
            _ => return None,
        }
    }
}

/// For an `alloca`, a bit for each of its first words that holds a scalar, or a lane, which a program is expected
/// to set. A union or an array may well be copied while it is only partly filled, and clang spells padding as one.
pub fn data_words(sources: &Sources, origin: Origin) -> u64 {
    allocated(sources, origin).map_or(0, |(module, ty)| words_of(module, ty))
}

pub fn shape_of_variable(sources: &Sources, alloca: Origin) -> Option<Shape> {
    allocated(sources, alloca).map(|(module, ty)| shape(module, ty))
}

pub fn shape_of_global(sources: &Sources, symbol: Symbol) -> Shape {
    shape(sources.module(symbol.module), sources.global(symbol).ty)
}

fn allocated<'a>(sources: &Sources<'a>, origin: Origin) -> Option<(&'a Module<'a>, TypeId)> {
    let (index, instruction) = sources.instruction(origin)?;
    let Opcode::Alloca { element, .. } = instruction.opcode else { return None };
    Some((sources.module(index), element))
}

fn shape(module: &Module, mut ty: TypeId) -> Shape {
    let size = module.size_of(ty) as u32;
    let mut lengths = Vec::new();
    while let Type::Array { element, length } = module.types[ty] {
        lengths.push(length as u32);
        ty = element;
    }
    Shape { size, element: module.size_of(ty) as u32, lengths }
}

fn words_of(module: &Module, ty: TypeId) -> u64 {
    let mut words = 0;
    let mut pending = vec![(ty, 0)];
    while let Some((ty, offset)) = pending.pop() {
        match &module.types[ty] {
            Type::Array { .. } => {}
            Type::Struct { name, .. } if name.starts_with("union.") => {}
            Type::Struct { fields, .. } => {
                let placed = |(index, &field)| (field, offset + module.field_offset(ty, index));
                let is_early = |&(field, start): &(TypeId, u64)| start < 4 * 64 && module.size_of(field) > 0;
                pending.extend(fields.iter().enumerate().map(placed).filter(is_early));
            }
            _ => {
                let end = (offset + module.store_size_of(ty)).div_ceil(4).min(64);
                (offset / 4..end).for_each(|word| words |= 1 << word);
            }
        }
    }
    words
}
