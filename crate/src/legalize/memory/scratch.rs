//! Moves large private arrays to a buffer, where the target promises only so much private memory.

use cranelift_entity::SecondaryMap;

use crate::ir::*;
use crate::limits::MAX_OBJECT_SIZE;
use crate::sort::sort_by_number;

pub fn spill_large_variables(program: &mut Program, private_bytes: u64) -> Result<()> {
    program.give_variables_roots();
    let is_private = |root: &Root| matches!(program.roots[*root].kind, RootKind::Private(_));
    let mut variables: Vec<Root> = program.roots.keys().filter(is_private).collect();
    sort_by_number(&mut variables, |&root| program.roots[root].size.into());
    let mut offsets = SecondaryMap::<Root, Option<u32>>::new();
    let mut kept = 0;
    let mut spilled = 0;
    for root in variables {
        let size = u64::from(program.roots[root].size).next_multiple_of(16);
        if kept + size <= private_bytes {
            kept += size;
        } else {
            offsets[root] = Some(spilled as u32);
            spilled += size;
        }
    }
    if spilled == 0 {
        return Ok(());
    }
    if spilled > MAX_OBJECT_SIZE {
        let message = format!(
            "the private variables of `{}` take more than the limit of {MAX_OBJECT_SIZE} bytes",
            program.kernel().name
        );
        return Err(Error::new(Origin::NONE, message));
    }

    let scratch = program.add_root("scratch", RootKind::Scratch, spilled as u32);
    program.note_emulation(Emulation::Scratch, Origin::NONE);
    program.move_roots(|b, root| {
        let offset = offsets[root]?;
        let start = b.address(scratch);
        Some(b.offset(start, offset))
    });
    Ok(())
}

/// Where this work-item's part of the buffer begins. Pointers count from there, so that they stay small.
pub fn first_own_element(b: &mut Builder, scratch: &RootData) -> Value {
    let item = item_in_dispatch(b);
    b.with(Op::Mul, item, scratch.length().into())
}

fn item_in_dispatch(b: &mut Builder) -> Value {
    let [id, count, size] = [Input::GroupId, Input::NumGroups, Input::GroupSize].map(|input| {
        let vector = b.input(input, Type::I32.with_lanes(3));
        b.lanes(vector)
    });
    let group = [1, 0].into_iter().fold(id[2], |outer, dimension| {
        let rows = b.mul(outer, count[dimension]);
        b.add(rows, id[dimension])
    });
    let first = size.into_iter().fold(group, |product, extent| b.mul(product, extent));
    let within = b.input(Input::LocalIndex, Type::I32);
    b.add(first, within)
}
