//! Sees a float sum as a compiler that reorders it would: as a flat list of scaled terms.
//!
//! `(x - k * 1.5) - (k * 1e-4 + 3)` has the terms `x`, `-1.5 k`, `-0.0001 k` and `-3`, and each of its partial
//! sums is a term too. A driver inlines calls and forwards stores to loads, so this looks through both.

use std::collections::VecDeque;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use crate::ir::*;

/// How many values one sum is followed through, the nearest first.
const MAX_VISITS: usize = 32;

/// A term that is this much smaller than another would lose most of its digits if the two were added first.
const TAIL: f32 = 1.0 / 256.0;

/// `scale` times one lane of a value, or the constant `scale`.
#[derive(Clone, Copy)]
struct Term {
    factor: Option<(Value, u8)>,
    scale: f32,
}

#[derive(Default)]
pub struct Sum {
    terms: Vec<Term>,
    /// The operations of the sum's own function that round on the way to it, itself included.
    pub steps: Vec<Value>,
    additions: u32,
}

impl Sum {
    /// Whether two terms of one factor cancel, or one is the other's tail, as the parts of a split constant are.
    pub fn has_interfering_terms(&self) -> bool {
        let interfere = |first: &Term, second: &Term| {
            let ratio = first.scale / second.scale;
            let is_tail = ratio.is_normal() && !(TAIL..=1.0 / TAIL).contains(&ratio.abs());
            first.factor == second.factor && ((-2.0..=-0.5).contains(&ratio) || is_tail)
        };
        // One addition has no other order.
        self.additions > 1
            && (self.terms.iter().enumerate())
                .any(|(index, term)| self.terms[..index].iter().any(|earlier| interfere(term, earlier)))
    }
}

/// One lane of a value that is part of the sum.
#[derive(Clone, Copy)]
struct Part {
    func: Func,
    value: Value,
    lane: u8,
    scale: f32,
    /// In a callee, the index of the part that is the call.
    call: Option<usize>,
}

pub struct Expander<'a> {
    program: &'a Program,
    /// What a function returns, if it has just one `return`.
    returned: SecondaryMap<Func, Option<Value>>,
    /// For a read, the value that was last written to or read from the same element.
    forwarded: FxHashMap<(Func, Value), Value>,
    // These three are only kept for their memory.
    sum: Sum,
    pending: VecDeque<Part>,
    calls: Vec<Part>,
}

impl<'a> Expander<'a> {
    pub fn new(program: &'a Program) -> Self {
        let mut returned = SecondaryMap::new();
        let mut forwarded = FxHashMap::default();
        for (func, function) in program.live_functions() {
            let mut elements = FxHashMap::default();
            for (value, inst) in function.instructions() {
                match inst.op {
                    Op::Write(root) => _ = elements.insert((root, inst.args[0]), inst.args[1]),
                    Op::Read(root) if inst.ty.is_float() => {
                        let earlier = *elements.entry((root, inst.args[0])).or_insert(value);
                        forwarded.extend((earlier != value).then_some(((func, value), earlier)));
                    }
                    _ => {}
                }
            }
            let results = function.reverse_postorder().into_iter().filter_map(|block| {
                match &function[block].terminator {
                    Terminator::Return(values) => values.first().copied(),
                    _ => None,
                }
            });
            if let [only] = results.collect::<Values>()[..] {
                returned[func] = Some(only);
            }
        }
        Self {
            program,
            returned,
            forwarded,
            sum: Sum::default(),
            pending: VecDeque::new(),
            calls: Vec::new(),
        }
    }

    pub fn expand(&mut self, func: Func, value: Value, lane: u8) -> &Sum {
        self.sum.terms.clear();
        self.sum.steps.clear();
        self.sum.additions = 0;
        self.calls.clear();
        self.pending.clear();
        self.pending.push_back(Part { func, value, lane, scale: 1.0, call: None });
        for _ in 0..MAX_VISITS {
            let Some(part) = self.pending.pop_front() else { break };
            match self.same_as(part) {
                Some(same) => self.pending.push_front(same),
                None => self.take_apart(part),
            }
        }
        &self.sum
    }

    /// The part that this one only hands on, if it computes nothing.
    fn same_as(&self, part: Part) -> Option<Part> {
        let function = &self.program.functions[part.func];
        let inst = &function[part.value];
        match inst.op {
            Op::FNeg => Some(Part { value: inst.args[0], scale: -part.scale, ..part }),
            Op::Extract(lane) => Some(Part { value: inst.args[0], lane, ..part }),
            Op::Construct => Some(Part { value: inst.args[usize::from(part.lane)], lane: 0, ..part }),
            Op::Read(_) => Some(Part { value: *self.forwarded.get(&(part.func, part.value))?, ..part }),
            Op::Param => {
                let call = self.calls[part.call?];
                let position = function.params().iter().position(|&param| param == part.value)?;
                let value = self.program.functions[call.func][call.value].args[position];
                Some(Part { value, lane: part.lane, scale: part.scale, ..call })
            }
            _ => None,
        }
    }

    fn take_apart(&mut self, part: Part) {
        if let Some(constant) = self.constant(part) {
            return self.sum.terms.push(Term { factor: None, scale: part.scale * constant });
        }
        self.add_term(part);
        let inst = &self.program.functions[part.func][part.value];
        let operand = |index: usize| Part { value: inst.args[index], ..part };
        match inst.op {
            Op::FAdd => self.pending.extend([operand(0), operand(1)]),
            Op::FSub => self.pending.extend([operand(0), Part { scale: -part.scale, ..operand(1) }]),
            Op::FMul => self.add_product(operand(0), operand(1)),
            Op::MulAdd | Op::Fma => {
                self.add_product(operand(0), operand(1));
                self.pending.push_back(operand(2));
            }
            Op::Call(callee) => {
                let Some(value) = self.returned[callee] else { return };
                self.pending.push_back(Part { func: callee, value, call: Some(self.calls.len()), ..part });
                self.calls.push(part);
            }
            _ => return,
        }
        self.sum.additions += u32::from(matches!(inst.op, Op::FAdd | Op::FSub | Op::MulAdd | Op::Fma));
        self.sum.steps.extend(part.call.is_none().then_some(part.value));
    }

    /// A product with a constant is a term of its other factor.
    fn add_product(&mut self, first: Part, second: Part) {
        for (mut factor, other) in [(first, second), (second, first)] {
            let Some(constant) = self.constant(other) else { continue };
            while let Some(same) = self.same_as(factor) {
                factor = same;
            }
            self.add_term(Part { scale: factor.scale * constant, ..factor });
        }
    }

    /// What a callee computes is its own in each call, so it cannot cancel anything.
    fn add_term(&mut self, part: Part) {
        if part.call.is_none() {
            self.sum.terms.push(Term { factor: Some((part.value, part.lane)), scale: part.scale });
        }
    }

    fn constant(&self, part: Part) -> Option<f32> {
        let function = &self.program.functions[part.func];
        let inst = &function[part.value];
        let scalar = if inst.op == Op::ConstVector { inst.args[usize::from(part.lane)] } else { part.value };
        function.constant(scalar).map(|bits| float_value(inst.ty, bits) as f32)
    }
}
