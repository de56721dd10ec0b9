//! Chooses the functions whose bodies are read. Clang leaves a full copy of each kernel that nothing calls, and
//! headers leave more, so most modules need under half of theirs.

use std::collections::VecDeque;

use cranelift_entity::{EntityRef, EntitySet};

use super::{ConstId, ConstantKind, FuncId, InstId, Module, Operand};

/// Which functions' bodies to read. One that is left out looks like a declaration.
#[derive(Clone, Copy, PartialEq)]
pub enum Bodies {
    All,
    /// Those that the kernels reach, if their calling convention says which are kernels.
    Reached,
}

/// Hands out each wanted function once. Reading one may reveal more.
pub struct Reach {
    pending: VecDeque<FuncId>,
    is_reached: EntitySet<FuncId>,
    searched_instructions: usize,
    searched_constants: usize,
}

impl Reach {
    /// All of the module but its bodies must have been read.
    pub fn new(module: &Module, bodies: Bodies) -> Self {
        let marks_kernels = module.functions.values().any(|function| function.is_kernel)
            && !module.named("opencl.kernels").is_present();
        let wants_all = bodies == Bodies::All || !marks_kernels;
        let mut reach = Self {
            pending: VecDeque::new(),
            is_reached: EntitySet::new(),
            searched_instructions: 0,
            searched_constants: 0,
        };
        for (id, _) in module.functions.iter().filter(|(_, function)| wants_all || function.is_kernel) {
            reach.add(id);
        }
        for initializer in module.globals.values().filter_map(|global| global.initializer) {
            reach.add_named(module, Operand::Constant(initializer));
        }
        reach
    }

    pub fn next(&mut self, module: &Module) -> Option<FuncId> {
        if self.pending.is_empty() {
            self.search_what_is_new(module);
        }
        self.pending.pop_front()
    }

    fn search_what_is_new(&mut self, module: &Module) {
        for id in (self.searched_instructions..module.instructions.len()).map(InstId::new) {
            module.instructions[id].operands.iter().for_each(|&operand| self.add_named(module, operand));
        }
        for id in (self.searched_constants..module.constants.len()).map(ConstId::new) {
            match &module.constants[id].kind {
                ConstantKind::Aggregate(members) => {
                    members.iter().for_each(|&member| self.add_named(module, Operand::Constant(member)));
                }
                ConstantKind::Expression(_, operands) => {
                    operands.iter().for_each(|&operand| self.add_named(module, operand))
                }
                _ => {}
            }
        }
        self.searched_instructions = module.instructions.len();
        self.searched_constants = module.constants.len();
    }

    /// The module is not verified yet, so the operand may name no constant.
    fn add_named(&mut self, module: &Module, operand: Operand) {
        if let Operand::Constant(id) = operand
            && let Some(&ConstantKind::Function(function)) =
                module.constants.get(id).map(|constant| &constant.kind)
        {
            self.add(function);
        }
    }

    fn add(&mut self, function: FuncId) {
        if self.is_reached.insert(function) {
            self.pending.push_back(function);
        }
    }
}
