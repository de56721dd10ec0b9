//! Walks each function, gives its doubtful values their shadows, and adds the reports.
//!
//! A block's parameter has two more for its shadow. Between functions, shadows go through a private root.

use cranelift_entity::{EntitySet, SecondaryMap};
use rustc_hash::FxHashMap;

use super::facts::Facts;
use super::mark::is_library;
use super::memory::Twins;
use super::objects::{private_variables, shapes, variables};
use super::shadow::{DATA_BIT, Shadow};
use super::{Event, Instrumentation, Purpose, source};
use crate::ir::*;
use crate::lower::Context;
use crate::simplify;
use crate::sources::Sources;

/// The bytes for one shadow in that root, and where its cause is among them.
const PASSED_BYTES: u32 = 32;
const CAUSE_OFFSET: u32 = 16;

pub fn instrument(context: Context, program: &mut Program, subgroup_size: u32) -> Result<Instrumentation> {
    let private_variables = private_variables(program);
    let shapes = shapes(context.sources, program, &private_variables);
    let mut made = Instrumentation {
        sites: Vec::new(),
        shapes,
        variables: variables(context),
        variables_object: program.variables.map(Root::tag),
        subgroup_size,
    };
    let mut funcs = program.live_funcs();
    funcs.retain(|&func| !(is_library(&program.functions[func]) && program.functions[func].is_pure));
    let mut instrumented = EntitySet::new();
    for &func in &funcs {
        instrumented.insert(func);
        program.functions[func].is_pure = false;
    }
    let twins = Twins::new(program, &private_variables);
    let passed = add_passing_root(program, &funcs);
    let is_fence = |op| matches!(op, Op::Fence | Op::Barrier { global: true, .. });
    let has_fences =
        program.live_functions().any(|(_, it)| it.instructions().any(|(_, inst)| is_fence(inst.op)));

    for &func in &funcs {
        program.edit(func, |function, program| {
            let facts = Facts::new(function, &|op| match op {
                Op::Check(Check::Unset { .. }) | Op::Subgroup(Subgroup::Peek) => true,
                Op::Call(callee) => instrumented.contains(callee),
                _ => op.accessed_root().is_some_and(|root| twins.of[root].is_some()),
            });
            let mut instrumenter = Instrumenter {
                sources: context.sources,
                program,
                made: &mut made,
                twins: &twins,
                instrumented: &instrumented,
                passed,
                has_fences,
                facts,
                shadows: SecondaryMap::new(),
                copies: FxHashMap::default(),
                stray_subscripts: Vec::new(),
            };
            instrumenter.function(function)
        })?;
    }
    funcs.into_iter().for_each(|func| simplify::clean_up(program, func));
    Ok(made)
}

fn add_passing_root(program: &mut Program, funcs: &[Func]) -> Root {
    let most = funcs.iter().map(|&func| program.functions[func].params().len()).max().unwrap_or(0);
    let root = program.add_root("shadows", RootKind::Private(None), PASSED_BYTES * most.max(1) as u32);
    let is_used = funcs.len() > 1;
    let usage = &mut program.roots[root].usage;
    (usage.element, usage.read, usage.written) = (Type::VOID, is_used, is_used);
    root
}

pub(super) struct Instrumenter<'a> {
    pub sources: &'a Sources<'a>,
    pub program: &'a Program,
    pub made: &'a mut Instrumentation,
    pub twins: &'a Twins,
    instrumented: &'a EntitySet<Func>,
    passed: Root,
    /// Without one, only the atomics that locks are made of are taken to order other accesses.
    pub has_fences: bool,
    pub facts: Facts,
    shadows: SecondaryMap<Value, Option<Shadow>>,
    /// What the last check with each origin said of the store that follows it.
    pub copies: FxHashMap<Origin, BlockCopy>,
    /// For each subscript of the access that comes next, whether it is a finding already.
    pub stray_subscripts: Vec<Value>,
}

impl Instrumenter<'_> {
    fn function(&mut self, function: &mut Function) -> Result<()> {
        let order = function.reverse_postorder();
        // For each block, the positions of its parameters that have a shadow.
        let mut shadowed = SecondaryMap::<Block, Vec<usize>>::new();
        for &block in &order[1..] {
            for (position, param) in function[block].params.clone().into_iter().enumerate() {
                if self.facts.doubtful.contains(param) {
                    let types = [function[param].ty.as_int(), Type::I32];
                    let [bits, cause] = types.map(|ty| function.add_param(block, ty, Origin::NONE));
                    self.shadows[param] = Some(Shadow { bits, cause });
                    shadowed[block].push(position);
                }
            }
        }
        let b = &mut Builder::new(function);
        for block in order {
            let before = b.function.values.len();
            let (insts, mut terminator) = b.reopen(block);
            if block == Function::ENTRY {
                for (param, position) in b.function.params().to_vec().into_iter().zip(0..) {
                    self.shadows[param] = Some(self.receive(b, position, b.ty(param)));
                }
            }
            for value in insts {
                b.origin = b[value].origin;
                self.shadows[value] = self.instruction(b, value);
            }
            for edge in terminator.edges_mut() {
                for &position in &shadowed[edge.target] {
                    let Shadow { bits, cause } = self.shadow(b, edge.args[position]);
                    edge.args.extend([bits, cause]);
                }
            }
            self.stray_subscripts.clear();
            if let Terminator::Return(results) = &terminator
                && let [result] = results[..]
            {
                let shadow = self.shadow(b, result);
                self.send(b, 0, shadow);
            }
            b.terminate(terminator);
            self.program.budget.spend(b.function.values.len() - before, b.origin)?;
        }
        Ok(())
    }

    /// Takes a value by the name that it had before this pass.
    pub fn shadow(&self, b: &mut Builder, value: Value) -> Shadow {
        self.shadows[value].unwrap_or_else(|| Shadow::clean(b, b.ty(value)))
    }

    /// Puts the instruction back or replaces it, and returns its shadow.
    fn instruction(&mut self, b: &mut Builder, value: Value) -> Option<Shadow> {
        let Inst { op, ty, args: old_args, origin, .. } = b[value].clone();
        let operands: Vec<Shadow> = old_args.iter().map(|&arg| self.shadow(b, arg)).collect();
        let args = b.operands(value);
        match op {
            Op::Check(Check::Unset { is_data }) => return Some(self.unset(b, value, is_data)),
            Op::Check(Check::Access(access)) => self.check_access(b, access, &args, &operands),
            Op::Check(Check::Fresh { .. }) => self.forget_contents(b, args[0]),
            Op::Check(Check::Subscript { length, writes }) => {
                self.check_subscript(b, length, writes, &args, operands[1])
            }
            Op::Check(Check::Texel { image, axis, writes }) => {
                self.made.report_if_unset(b, Purpose::Address, operands[0]);
                let is_outside = b.binary(Op::ULe, args[1], args[0]);
                self.made.report_if(b, is_outside, Event::StrayTexel { image, axis, writes }, &args[..1]);
            }
            Op::Check(Check::Branch) => self.made.report_if_unset(b, Purpose::Branch, operands[0]),
            Op::Check(Check::Trap) => {
                let is_assertion = source::fails_assertion(self.sources, origin);
                self.made.report(b, Event::Trap { is_assertion }, &[]);
            }
            Op::Read(root) | Op::Write(root) | Op::AtomicAt(root, _) => {
                return self.access(b, value, root, &args, &operands);
            }
            Op::Barrier { local, global } => {
                b.keep(value);
                self.made.report(b, Event::Barrier { local, global }, &[]);
            }
            Op::Subgroup(Subgroup::Meet { .. }) => self.meet(b, value, &operands),
            Op::Subgroup(Subgroup::Peek) => {
                b.keep(value);
                let cause = self.made.report(b, Event::Peek, &args);
                let is_unset = b.with(Op::Ne, cause, 0);
                return Some(Shadow::when(b, is_unset, ty, cause));
            }
            Op::Call(callee) if self.instrumented.contains(callee) => {
                operands.iter().zip(0..).for_each(|(&shadow, position)| self.send(b, position, shadow));
                b.keep(value);
                return (ty != Type::VOID).then(|| self.receive(b, 0, ty));
            }
            _ => {
                b.keep(value);
                if ty != Type::VOID && !operands.iter().all(|operand| operand.is_clean(b)) {
                    return Some(match op {
                        Op::Call(_) => Shadow::of_all(b, ty, &operands),
                        _ => Shadow::of_result(b, op, ty, &args, &operands),
                    });
                }
            }
        }
        None
    }

    /// The value itself becomes zero, so that a run can be repeated.
    fn unset(&mut self, b: &mut Builder, value: Value, is_data: bool) -> Shadow {
        let zero = b.i32(0);
        b.function.replace(value, zero);
        let name = self.program.variable_names.get(&b.origin).cloned().unwrap_or_default();
        let site = self.made.site(b, Event::UnsetVariable { name });
        Shadow { bits: b.i32(u32::MAX), cause: b.i32((site + 1) | if is_data { DATA_BIT } else { 0 }) }
    }

    fn meet(&mut self, b: &mut Builder, meeting: Value, shown: &[Shadow]) {
        let shown = Shadow::of_all(b, Type::I32, shown);
        let cause = b.and(shown.bits, shown.cause);
        self.made.report(b, Event::Arrival, &[cause]);
        b.keep(meeting);
        self.made.report(b, Event::Departure, &[]);
    }

    /// Leaves the shadow of the argument at this position, or of the result, for the other function.
    fn send(&self, b: &mut Builder, position: u32, shadow: Shadow) {
        let bits = if b.ty(shadow.bits).is_bool() { b.resize(shadow.bits, 32, false) } else { shadow.bits };
        for (offset, part) in [(0, bits), (CAUSE_OFFSET, shadow.cause)] {
            let place = b.i32(position * PASSED_BYTES + offset);
            b.emit(Op::Write(self.passed), Type::VOID, &[place, part]);
        }
    }

    fn receive(&self, b: &mut Builder, position: u32, ty: Type) -> Shadow {
        let stored = if ty.is_bool() { Type::I32.with_lanes(ty.lanes) } else { ty.as_int() };
        let [bits, cause] = [(0, stored), (CAUSE_OFFSET, Type::I32)].map(|(offset, ty)| {
            let place = b.i32(position * PASSED_BYTES + offset);
            b.emit(Op::Read(self.passed), ty, &[place])
        });
        Shadow { bits: b.resize(bits, ty.bits(), false), cause }
    }
}
