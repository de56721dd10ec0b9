//! Terminators, and phis as the arguments of edges.

use cranelift_entity::EntityRef;

use super::Lowerer;
use crate::ir::{Check, Edge, Op, Result, Terminator, Type, Value, Values};
use crate::limits::MAX_SWITCH_CASES;
use crate::llvm::{BlockIndex, InstId, Instruction, Opcode, Operand};
use crate::sort::sort_distinct;

/// A phi with more entries than this is indexed, not searched.
const SHORT_PHI: usize = 16;

impl<'a> Lowerer<'_, 'a> {
    pub(super) fn terminator(&mut self, from: BlockIndex, instruction: &Instruction) -> Result<()> {
        let operands = &instruction.operands[..];
        let terminator = match &instruction.opcode {
            Opcode::Return if self.b.function.results.is_empty() => Terminator::Return(Values::new()),
            Opcode::Return => Terminator::Return(self.parts(operands[0])?),
            Opcode::Jump(target) => Terminator::Jump(self.edge(from, *target)?),
            Opcode::Branch { if_true, if_false } => {
                let condition = self.scalar(operands[0])?;
                Terminator::Branch(condition, [self.edge(from, *if_true)?, self.edge(from, *if_false)?])
            }
            Opcode::Switch { default, cases } => {
                let (selector, numbers) = self.selector(operands)?;
                let edges = cases.iter().chain([default]).map(|&target| self.edge(from, target));
                Terminator::Switch(selector, numbers, edges.collect::<Result<_>>()?)
            }
            _ => Terminator::Unreachable,
        };
        if self.semantics(false).sanitize {
            let check = match terminator {
                Terminator::Unreachable => Some(Check::Trap),
                Terminator::Branch(..) | Terminator::Switch(..) => Some(Check::Branch),
                Terminator::Return(_) | Terminator::Jump(_) => None,
            };
            if let Some(check) = check {
                self.b.emit(Op::Check(check), Type::VOID, terminator.operands());
            }
        }
        self.b.terminate(terminator);
        Ok(())
    }

    /// An `i32` to switch on, and its number for each case.
    fn selector(&mut self, operands: &[Operand]) -> Result<(Value, Vec<u32>)> {
        if operands.len() - 1 > MAX_SWITCH_CASES {
            return Err(self
                .b
                .error(format!("the switch has more than the limit of {MAX_SWITCH_CASES} cases")));
        }
        let selector = self.scalar(operands[0])?;
        let cases = operands[1..].iter().map(|&case| self.scalar(case)).collect::<Result<Vec<_>>>()?;
        let b = &mut self.b;
        let small = |&case: &Value| u32::try_from(b.function.constant(case)?).ok();
        let numbers = cases.iter().map(small).collect::<Option<Vec<_>>>();
        if let Some(numbers) = &numbers {
            let mut distinct = numbers.clone();
            sort_distinct(&mut distinct, |&number| number.into());
            if distinct.len() < numbers.len() {
                return Err(b.error("the switch has the same case twice"));
            }
        }
        let low = b.resize(selector, 32, false);
        match numbers {
            Some(numbers) if b.ty(selector).bits() <= 32 => Ok((low, numbers)),
            Some(numbers) if !numbers.contains(&u32::MAX) => {
                let fits = b.with(Op::ULe, selector, u32::MAX.into());
                let no_case = b.i32(u32::MAX);
                Ok((b.select(fits, low, no_case), numbers))
            }
            _ => {
                let mut position = b.i32(u32::MAX);
                for (&case, index) in cases.iter().zip(0..) {
                    let matches = b.binary(Op::Eq, selector, case);
                    let index = b.i32(index);
                    position = b.select(matches, index, position);
                }
                Ok((position, (0..cases.len() as u32).collect()))
            }
        }
    }

    fn edge(&mut self, from: BlockIndex, to: BlockIndex) -> Result<Edge> {
        let target = match self.blocks[to as usize] {
            Some(block) => block,
            None => self.open_block(to)?,
        };
        let mut args = Values::new();
        for (id, predecessors, phi) in self.phis(to) {
            let indexed = self.phi_entries.get(&(id, from)).copied();
            let entry = indexed.or_else(|| predecessors.iter().position(|&block| block == from));
            args.extend(self.parts(phi.operands[entry.expect("the module is verified")])?);
        }
        self.spend(args.len())?;
        Ok(Edge { target, args })
    }

    fn open_block(&mut self, index: BlockIndex) -> Result<crate::ir::Block> {
        let block = self.b.function.add_block();
        self.blocks[index as usize] = Some(block);
        self.pending.push(index);
        let branch = self.b.origin;
        for (id, predecessors, phi) in self.phis(index) {
            self.b.origin = self.context.sources.origin(self.module_index, id);
            self.results[id.index() - self.first_instruction] = self.add_params(block, phi.ty)?;
            if predecessors.len() > SHORT_PHI {
                self.phi_entries
                    .extend(predecessors.iter().enumerate().map(|(entry, &from)| ((id, from), entry)));
            }
        }
        self.b.origin = branch;
        Ok(block)
    }

    fn phis(
        &self,
        block: BlockIndex,
    ) -> impl Iterator<Item = (InstId, &'a [BlockIndex], &'a Instruction<'a>)> + use<'a> {
        let module = self.module;
        self.source.blocks[block as usize].clone().map(InstId::from_u32).map_while(move |id| {
            let instruction = &module.instructions[id];
            match &instruction.opcode {
                Opcode::Phi(predecessors) => Some((id, &predecessors[..], instruction)),
                _ => None,
            }
        })
    }
}
