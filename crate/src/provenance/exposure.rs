//! Finds the roots whose addresses the program can tell apart, and which so need a range of addresses each.
//!
//! Most uses of a pointer as an integer cannot: a test of its alignment, or the distance between two pointers
//! into one root, is the same wherever that root lies.

use cranelift_entity::EntitySet;

use super::Provenance;
use crate::ir::*;

/// Every root starts at a multiple of this.
pub const ROOT_ALIGN: u32 = 1 << 16;

impl Provenance {
    /// In the order of the roots, and without the null root.
    pub fn exposed_roots(&self, program: &Program) -> Vec<Root> {
        let mut exposed = EntitySet::new();
        for (root, data) in &program.roots {
            match &data.kind {
                RootKind::Table(table) => table.pointers.iter().for_each(|&(_, to)| _ = exposed.insert(to)),
                RootKind::Variables => _ = exposed.insert(root),
                _ => {}
            }
        }
        for (func, function) in program.live_functions() {
            for pointer in self.exposed_pointers(func, function) {
                self.of(func, pointer).roots.iter().for_each(|&root| _ = exposed.insert(root));
            }
        }
        program.roots.keys().filter(|&root| root != Root::NULL && exposed.contains(root)).collect()
    }

    fn exposed_pointers(&self, func: Func, function: &Function) -> Vec<Value> {
        let mut pointers = Vec::new();
        for block in function.reverse_postorder() {
            for &value in &function[block].insts {
                let inst = &function[value];
                let is_address_itself = function.pointer_behind(value).is_some();
                if matches!(inst.op, Op::Store { .. }) && function[inst.args[1]].ty == Type::POINTER {
                    pointers.push(inst.args[1]);
                } else if !is_address_itself
                    && !keeps_only_low_bits(function, inst)
                    && !self.relates_within_one_root(func, function, inst)
                {
                    pointers.extend(inst.args.iter().filter_map(|&arg| function.pointer_behind(arg)));
                }
            }
            pointers
                .extend(function[block].terminator.uses().filter_map(|used| function.pointer_behind(used)));
        }
        pointers
    }

    fn relates_within_one_root(&self, func: Func, function: &Function, inst: &Inst) -> bool {
        let sole_root = |operand: Value| match self.of(func, function.pointer_behind(operand)?).roots[..] {
            [only] => Some(only),
            _ => None,
        };
        (inst.op == Op::Sub || inst.op.is_comparison())
            && sole_root(inst.args[0]).is_some_and(|root| sole_root(inst.args[1]) == Some(root))
    }
}

/// Whether it masks an address down to bits that say nothing of its root.
pub fn keeps_only_low_bits(function: &Function, inst: &Inst) -> bool {
    inst.op == Op::And
        && function.pointer_behind(inst.args[0]).is_some()
        && function.constant(inst.args[1]).is_some_and(|mask| mask < ROOT_ALIGN.into())
}
