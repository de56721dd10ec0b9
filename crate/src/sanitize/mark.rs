//! Marks the variables and the accesses of the input's functions.

use super::source;
use crate::ir::*;
use crate::library::FIRST_MODULE;
use crate::lower::Context;

/// Nothing asks for more than a `double16` does.
const LARGEST_ALIGNMENT: u32 = 128;

/// The library makes no mistakes.
pub(super) fn is_library(function: &Function) -> bool {
    function.symbol.is_some_and(|symbol| symbol.module >= FIRST_MODULE)
}

pub fn mark_memory(context: Context, program: &mut Program) {
    program.variables = program.find_root(&RootKind::Variables);
    for function in program.functions.values_mut().filter(|function| !is_library(function)) {
        function.rewrite(|b, value| match b[value].op {
            op @ Op::Alloca { site, .. } if site != Origin::NONE => {
                let variable = b.emit(op, Type::POINTER, &[]);
                let fresh = Check::Fresh { data_words: source::data_words(context.sources, site) };
                b.emit(Op::Check(fresh), Type::VOID, &[variable]);
                Some(variable)
            }
            Op::Load { .. } | Op::Store { .. } | Op::Atomic(_)
                if source::is_access(context.sources, b.origin) =>
            {
                let pointer = b.operands(value)[0];
                let access = describe(context, b.function, value, pointer);
                b.emit(Op::Check(Check::Access(access)), Type::VOID, &[pointer]);
                None
            }
            _ => None,
        });
    }
}

/// Only a sampler gives a meaning to coordinates outside an image.
pub fn mark_texels(program: &mut Program) {
    program.functions[Program::KERNEL].rewrite(|b, value| {
        let Op::ImageAt(ImageUse { op: op @ (ImageOp::Read(_) | ImageOp::Write(_)), image, .. }) =
            b[value].op
        else {
            return None;
        };
        let coordinates = b.operands(value)[0];
        for (coordinate, axis) in b.lanes(coordinates).into_iter().zip(0..) {
            let extent = ImageUse { op: ImageOp::Extent(axis), image, sampler: None };
            let extent = b.emit(Op::ImageAt(extent), Type::I32, &[]);
            let check = Check::Texel { image, axis, writes: matches!(op, ImageOp::Write(_)) };
            b.emit(Op::Check(check), Type::VOID, &[coordinate, extent]);
        }
        None
    });
}

fn describe(context: Context, function: &Function, access: Value, pointer: Value) -> CheckedAccess {
    let Inst { op, ty, origin, ref args, .. } = function[access];
    let size = if ty == Type::VOID { function[args[1]].ty } else { ty }.size();
    let align = if let Op::Load { align } | Op::Store { align } = op { align } else { size };
    let writes = op.writes_through_pointer();
    // The copy computes the address of each piece but the first.
    let copy = match writes && source::is_block_copy(context.sources, origin) {
        false => BlockCopy::No,
        true if function[pointer].origin == origin => BlockCopy::Rest,
        true => BlockCopy::Start,
    };
    let steps = std::iter::successors(Some(pointer), |&step| {
        matches!(function[step].op, Op::PtrAdd { .. }).then(|| function[step].args[0])
    });
    // The last step is the root's address, which all variables share.
    let steps = steps.filter(|&step| matches!(function[step].op, Op::PtrAdd { .. }));
    let global =
        steps.filter_map(|step| source::indexed_global(context.sources, function[step].origin)).next();
    let variable = global.and_then(|symbol| context.variables.offsets.get(&symbol).copied());
    CheckedAccess { size: size as u8, align: align.min(LARGEST_ALIGNMENT) as u8, writes, copy, variable }
}
