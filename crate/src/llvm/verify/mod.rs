//! Checks a module from either reader, so that later code can trust it:
//!
//! - every instruction and constant expression has the operands that its opcode lists, of fitting types;
//! - a defined function's parameters and result have a size;
//! - constants match their types, and neither contain themselves nor nest too deeply;
//! - a block is phis, then the rest, then one terminator, and nothing branches to the entry;
//! - a phi has one entry for each incoming edge;
//! - in reachable blocks, a definition dominates its uses.
//!
//! A call is not checked against its callee.

mod constants;
mod flow;
mod operands;

use cranelift_entity::EntityRef;

use super::fault::{Result, fault, require};
use super::{Block, BlockIndex, Function, InstId, Instruction, Module, Opcode, Operand, Type};
use crate::Diagnostic;
use constants::Constants;
use flow::Flow;

pub fn verify(module: &Module) -> std::result::Result<(), Diagnostic> {
    let mut verifier = Verifier {
        module,
        constants: Constants::new(module),
        block_of: vec![0; module.instructions.len()],
        edges: Vec::new(),
        current: InstId::new(0),
    };
    for global in module.globals.values() {
        let Some(initializer) = global.initializer else { continue };
        let checked = module.expect_type(module.constants[initializer].ty, global.ty);
        let checked = checked.and_then(|()| operands::expect_sized(module, global.ty));
        let checked = checked.and_then(|()| verifier.constants.check(initializer));
        checked.map_err(|fault| fault.report(module, global.position, None))?;
    }
    for (id, function) in module.functions.iter().filter(|(_, function)| !function.blocks.is_empty()) {
        signature(module, function)
            .map_err(|fault| fault.report(module, function.position, Some(&function.name)))?;
        verifier.function(function).map_err(|fault| module.error_at(id, verifier.current, fault.message))?;
    }
    let rest = module.constants.keys().try_for_each(|constant| verifier.constants.check(constant));
    rest.map_err(|fault| Diagnostic::error(fault.message))
}

fn signature(module: &Module, function: &Function) -> Result<()> {
    if module.types[function.result] != Type::Void {
        operands::expect_sized(module, function.result)?;
    }
    let mut types =
        function.parameters.iter().flat_map(|each| [Some(each.ty), each.by_value, each.struct_return]);
    types.try_for_each(|ty| ty.map_or(Ok(()), |ty| operands::expect_sized(module, ty)))
}

struct Verifier<'m> {
    module: &'m Module<'m>,
    constants: Constants<'m>,
    block_of: Vec<BlockIndex>,
    /// For the phi in hand, by predecessor: the edges not yet matched, and the value already given.
    edges: Vec<(u32, Option<Operand>)>,
    /// Where an error is reported.
    current: InstId,
}

impl<'m> Verifier<'m> {
    fn function(&mut self, function: &Function) -> Result<()> {
        for (index, block) in function.blocks.iter().enumerate() {
            self.block_of[block.start as usize..block.end as usize].fill(index as BlockIndex);
            for target in self.enter(block.end - 1).opcode.successors() {
                require!(target != 0, "nothing may branch to the entry block");
                require!(
                    (target as usize) < function.blocks.len(),
                    "there is no block {target} to branch to"
                );
            }
        }
        let flow = Flow::new(self.module, function);
        self.edges.clear();
        self.edges.resize(function.blocks.len(), (0, None));
        function
            .blocks
            .iter()
            .zip(0..)
            .try_for_each(|(block, index)| self.block(function, &flow, block, index))
    }

    fn enter(&mut self, index: u32) -> &'m Instruction<'m> {
        self.current = InstId::from_u32(index);
        &self.module.instructions[self.current]
    }

    fn block(
        &mut self,
        function: &Function,
        flow: &Flow,
        block: &Block,
        block_index: BlockIndex,
    ) -> Result<()> {
        let mut in_phis = true;
        for index in block.clone() {
            let instruction @ Instruction { opcode, ty, operands, .. } = self.enter(index);
            require!(
                opcode.is_terminator() == (index + 1 == block.end),
                "a block must end at its only terminator"
            );
            if let Opcode::Phi(predecessors) = opcode {
                require!(in_phis, "a phi must come before the other instructions of its block");
                self.phi_entries(predecessors, operands, flow.predecessors(block_index))?;
            } else {
                in_phis = false;
            }
            for (nth, &operand) in operands.iter().enumerate() {
                match operand {
                    Operand::Constant(constant) => self.constants.check(constant)?,
                    Operand::Instruction(definition) => {
                        self.availability(flow, definition, instruction, nth)?
                    }
                    Operand::Parameter(_) => {}
                }
            }
            operands::check(self.module, Some(function), opcode, *ty, operands)?;
        }
        Ok(())
    }

    fn availability(&self, flow: &Flow, definition: InstId, user: &Instruction, nth: usize) -> Result<()> {
        let home = self.block_of[definition.index()];
        let (block, in_order) = match &user.opcode {
            Opcode::Phi(predecessors) => (predecessors[nth], true),
            _ => (self.block_of[self.current.index()], definition < self.current),
        };
        let Instruction { name, ty, .. } = &self.module.instructions[definition];
        require!(self.module.types[*ty] != Type::Void, "operand {nth} has no value");
        if !flow.is_reachable(block) || if home == block { in_order } else { flow.dominates(home, block) } {
            return Ok(());
        }
        let value = if name.is_empty() { format!("operand {nth}") } else { format!("`%{name}`") };
        Err(fault!("the definition of {value} does not dominate this use"))
    }

    fn phi_entries(
        &mut self,
        named: &[BlockIndex],
        values: &[Operand],
        predecessors: &[BlockIndex],
    ) -> Result<()> {
        require!(
            named.len() == predecessors.len() && named.len() == values.len(),
            "a phi has {} entries, but its block has {} incoming edges",
            named.len(),
            predecessors.len()
        );
        for &predecessor in predecessors {
            let (unmatched, given) = &mut self.edges[predecessor as usize];
            *unmatched += 1;
            *given = None;
        }
        for (nth, (&block, &value)) in named.iter().zip(values).enumerate() {
            let Some((unmatched @ 1.., given)) = self.edges.get_mut(block as usize) else {
                return Err(fault!("entry {nth} of a phi names a block that does not branch here"));
            };
            *unmatched -= 1;
            let agrees = given.replace(value).is_none_or(|earlier| self.constants.same(earlier, value));
            require!(agrees, "a phi has two different values for one predecessor");
        }
        Ok(())
    }
}
