//! The local memory on which the lanes of emulated subgroups show their values.

use super::answer_in_order;
use crate::emit::group_items;
use crate::ir::*;

pub struct Board {
    /// One for each word that a lane may show at once, with an element for each work-item.
    words: Vec<Root>,
    pub size: u32,
}

impl Board {
    /// Adds the memory, and makes reads of it of the kernel's peeks.
    pub fn introduce(program: &mut Program, size: u32) -> Self {
        let kernel = program.kernel();
        let meetings =
            kernel.instructions().filter(|(_, inst)| matches!(inst.op, Op::Subgroup(Subgroup::Meet { .. })));
        let widest = meetings.flat_map(|(_, inst)| &inst.args).map(|&shown| kernel[shown].ty.lanes).max();
        let words = (0..widest.unwrap_or(0)).map(|_| program.add_local_per_item("lane_values", Type::I32));
        let board = Self { words: words.collect(), size };
        program.functions[Program::KERNEL].rewrite(|b, value| {
            (b[value].op == Op::Subgroup(Subgroup::Peek))
                .then(|| board.peek(b, b.operands(value)[0], b.ty(value)))
        });
        board
    }

    pub fn width(&self) -> u32 {
        self.words.len() as u32
    }

    pub fn show(&self, b: &mut Builder, words: &[Value]) {
        let item = b.input(Input::LocalIndex, Type::I32);
        for (&root, &word) in self.words.iter().zip(words) {
            b.emit(Op::Write(root), Type::VOID, &[item, word]);
        }
    }

    fn peek(&self, b: &mut Builder, lane: Value, ty: Type) -> Value {
        let item = self.item_of(b, lane);
        let roots = &self.words[..ty.lanes.into()];
        let words: Values = roots.iter().map(|&root| b.emit(Op::Read(root), Type::I32, &[item])).collect();
        b.construct(&words)
    }

    /// The work-item that is this lane of the subgroup. A lane that a short subgroup lacks is its last.
    pub fn item_of(&self, b: &mut Builder, lane: Value) -> Value {
        let own = b.input(Input::LocalIndex, Type::I32);
        let first = b.with(Op::And, own, !u64::from(self.size - 1));
        let item = b.add(first, lane);
        let items = group_items(b);
        let last = b.with(Op::Sub, items, 1);
        b.binary(Op::UMin, item, last)
    }

    /// How many lanes this subgroup has.
    pub fn lanes(&self, b: &mut Builder) -> Value {
        let size = b.i32(self.size);
        answer_in_order(b, SubgroupQuery::Size, size)
    }
}
