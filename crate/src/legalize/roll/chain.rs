//! One run of calls in a block, and the loop that takes its place.

use std::ops::Range;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use crate::ir::*;

/// A driver may try a switch's cases one by one.
const MAX_CALLS: usize = 32;

/// In instructions, the least that is worth a loop.
const LEAST_SAVING: u64 = 300;

pub struct Chain {
    /// The positions of the calls in their block. They have one signature.
    calls: Vec<usize>,
    callees: Vec<Func>,
}

impl Chain {
    /// `weigh` gives the size of a callee that is worth sharing.
    pub fn find_all(function: &Function, block: Block, weigh: &dyn Fn(Func) -> Option<u64>) -> Vec<Self> {
        let insts = &function[block].insts;
        // Under a switch, neither WGSL nor a subgroup could count on all work-items being together.
        let involves_others = |&value: &Value| {
            let op = function[value].op;
            op.is_meeting_point() || matches!(op, Op::Subgroup(_))
        };
        let mut chains = Vec::new();
        let mut start = 0;
        for stretch in insts.split(involves_others) {
            let calls = heaviest_kind(function, insts, start..start + stretch.len(), weigh);
            for calls in calls.chunks(MAX_CALLS) {
                let all: Vec<Func> =
                    calls.iter().filter_map(|&position| callee(function, insts[position])).collect();
                let mut callees = all.clone();
                crate::sort::sort_distinct(&mut callees, |callee| callee.as_u32().into());
                let size = |funcs: &[Func]| {
                    funcs.iter().filter_map(|&func| weigh(func)).fold(0, u64::saturating_add)
                };
                if size(&all) - size(&callees) >= LEAST_SAVING {
                    chains.push(Self { calls: calls.to_vec(), callees });
                }
            }
            start += stretch.len() + 1;
        }
        chains
    }

    /// `uses` counts each value's uses in the whole function. What is used after the chain becomes an alias.
    pub fn roll(&self, function: &mut Function, block: Block, uses: &SecondaryMap<Value, u32>) {
        let b = &mut Builder::new(function);
        let (insts, terminator) = b.reopen(block);
        let first = self.calls[0];
        let end = self.calls[self.calls.len() - 1] + 1;
        b.function[block].insts.extend(&insts[..first]);
        b.origin = b[insts[first]].origin;

        let round = b.function.add_block();
        let [step, routine] = [(); 2].map(|()| b.function.add_param(round, Type::I32, Origin::NONE));
        let model = b[insts[first]].clone();
        let operands: Values =
            model.args.iter().map(|&arg| b.function.add_param(round, b.ty(arg), Origin::NONE)).collect();
        let slots = Slots::assign(b.function, round, &insts, &self.calls, uses);

        b.block = round;
        let result = self.call_one(b, routine, &operands, model.ty);
        let next_step = b.with(Op::Add, step, 1);
        let arms: Vec<Block> = self.calls.iter().map(|_| b.function.add_block()).collect();
        let edges = arms.iter().map(|&arm| Edge::new(arm, &[])).collect();
        b.terminate(Terminator::Switch(step, (0..arms.len() as u32 - 1).collect(), edges));

        b.block = block;
        let zero = b.i32(0);
        let unset: Values = slots.params.iter().map(|&param| b.undef(b.ty(param))).collect();
        self.start_round(b, round, zero, model.op, &b.operands(insts[first]), &unset);

        for (pair, &arm) in self.calls.windows(2).zip(&arms) {
            b.block = arm;
            let mut local = FxHashMap::from_iter([(insts[pair[0]], result)]);
            for &value in &insts[pair[0] + 1..pair[1]] {
                let Inst { op, ty, origin, .. } = b[value];
                let args = slots.operands_of(b, value, &local);
                b.origin = origin;
                local.insert(value, b.emit(op, ty, &args));
            }
            let mut kept = slots.params.clone();
            for value in &insts[pair[0]..pair[1]] {
                if let Some(&slot) = slots.of_value.get(value) {
                    kept[slot] = local[value];
                }
            }
            let call = insts[pair[1]];
            let args = slots.operands_of(b, call, &local);
            self.start_round(b, round, next_step, b[call].op, &args, &kept);
        }

        b.function[arms[arms.len() - 1]] =
            BlockData { params: Vec::new(), insts: insts[end..].to_vec(), terminator };
        b.function.replace(insts[end - 1], result);
        for (&value, &slot) in &slots.of_value {
            b.function.replace(value, slots.params[slot]);
        }
    }

    fn start_round(
        &self,
        b: &mut Builder,
        round: Block,
        step: Value,
        call: Op,
        operands: &[Value],
        slots: &[Value],
    ) {
        let routine = self.callees.iter().position(|&callee| call == Op::Call(callee));
        let routine = b.i32(routine.expect("the chain lists its callees") as u32);
        b.terminate(Terminator::jump(round, &[&[step, routine], operands, slots].concat()));
    }

    fn call_one(&self, b: &mut Builder, routine: Value, operands: &[Value], ty: Type) -> Value {
        let join = b.function.add_block();
        let arms: Vec<Block> = self.callees.iter().map(|_| b.function.add_block()).collect();
        let edges = arms.iter().map(|&arm| Edge::new(arm, &[])).collect();
        b.terminate(Terminator::Switch(routine, (0..arms.len() as u32 - 1).collect(), edges));
        for (&callee, arm) in self.callees.iter().zip(arms) {
            b.block = arm;
            let result = b.emit(Op::Call(callee), ty, operands);
            b.terminate(Terminator::jump(join, &[result]));
        }
        b.block = join;
        b.function.add_param(join, ty, b.origin)
    }
}

fn callee(function: &Function, value: Value) -> Option<Func> {
    match function[value] {
        Inst { op: Op::Call(callee), ty, .. } if ty != Type::VOID => Some(callee),
        _ => None,
    }
}

/// The positions of the calls with the signature that takes the most code.
fn heaviest_kind(
    function: &Function,
    insts: &[Value],
    positions: Range<usize>,
    weigh: &dyn Fn(Func) -> Option<u64>,
) -> Vec<usize> {
    let mut kinds: Vec<(Vec<Type>, u64, Vec<usize>)> = Vec::new();
    for position in positions {
        let call = insts[position];
        let Some(size) = callee(function, call).and_then(weigh) else { continue };
        let signature: Vec<Type> =
            function[call].args.iter().chain([&call]).map(|&value| function[value].ty).collect();
        match kinds.iter_mut().find(|(known, ..)| *known == signature) {
            Some((_, total, calls)) => {
                *total = total.saturating_add(size);
                calls.push(position);
            }
            // The first call saves nothing.
            None => kinds.push((signature, 0, vec![position])),
        }
    }
    kinds.into_iter().max_by_key(|&(_, total, _)| total).map_or_else(Vec::new, |(.., calls)| calls)
}

/// The loop's parameters that keep values from one arm for a later one, or for the code after the chain.
struct Slots {
    params: Values,
    of_value: FxHashMap<Value, usize>,
}

impl Slots {
    /// Arm `n` starts with the result of call `n`, and ends with the operands of the next.
    fn assign(
        function: &mut Function,
        round: Block,
        insts: &[Value],
        calls: &[usize],
        uses: &SecondaryMap<Value, u32>,
    ) -> Self {
        let mut last_arms = FxHashMap::<Value, (usize, u32)>::default();
        for (arm, pair) in calls.windows(2).enumerate() {
            for &arg in insts[pair[0] + 1..=pair[1]].iter().flat_map(|&value| &function[value].args) {
                let (last, count) = last_arms.entry(arg).or_default();
                *last = arm;
                *count += 1;
            }
        }
        let mut slots = Self { params: Values::new(), of_value: FxHashMap::default() };
        let mut busy_until: Vec<usize> = Vec::new();
        for (arm, pair) in calls.windows(2).enumerate() {
            for &value in &insts[pair[0]..pair[1]] {
                let (last, count) = last_arms.get(&value).copied().unwrap_or_default();
                let last = if count < uses[value] { usize::MAX } else { last };
                if last <= arm {
                    continue;
                }
                let Inst { ty, origin, .. } = function[value];
                let is_free =
                    |&slot: &usize| busy_until[slot] <= arm && function[slots.params[slot]].ty == ty;
                let slot = (0..busy_until.len()).find(is_free).unwrap_or_else(|| {
                    slots.params.push(function.add_param(round, ty, origin));
                    busy_until.push(0);
                    busy_until.len() - 1
                });
                busy_until[slot] = last;
                slots.of_value.insert(value, slot);
            }
        }
        slots
    }

    /// `local` has what stands for the values of the arm in hand.
    fn operands_of(&self, b: &Builder, value: Value, local: &FxHashMap<Value, Value>) -> Values {
        let in_slot = |arg: &Value| self.of_value.get(arg).map(|&slot| self.params[slot]);
        let name = |arg: &Value| local.get(arg).copied().or_else(|| in_slot(arg));
        b[value].args.iter().map(|arg| name(arg).unwrap_or_else(|| b.function.resolve(*arg))).collect()
    }
}
