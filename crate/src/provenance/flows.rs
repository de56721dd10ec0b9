//! The graph along which facts spread, with the edges that show in the code alone.

use super::exposure::keeps_only_low_bits;
use super::{Facts, Node, Nodes, Via};
use crate::ir::*;

/// What `to` holds may come from `from`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Flow {
    pub from: Node,
    pub to: Node,
    pub via: Via,
}

pub struct Graph {
    pub facts: Vec<Facts>,
    pub flows: Vec<Flow>,
}

/// Whether it makes a pointer out of an address.
pub fn is_decoding(inst: &Inst) -> bool {
    matches!(inst.op, Op::IntToPtr | Op::Load { .. }) && inst.ty == Type::POINTER
}

impl Graph {
    pub fn new(program: &Program, nodes: &Nodes, follows_integers: bool) -> Self {
        let mut graph = Self { facts: vec![Facts::nothing(); nodes.count], flows: Vec::new() };
        for (func, function) in program.live_functions() {
            let mut finder = Finder { graph: &mut graph, program, nodes, func, function, follows_integers };
            for block in function.reverse_postorder() {
                function[block].insts.iter().for_each(|&value| finder.instruction(value));
                finder.terminator(&function[block].terminator);
            }
        }
        graph
    }

    pub fn spread(&mut self) {
        self.repeat(Facts::include);
    }

    pub fn spread_foreign(&mut self) {
        self.repeat(Facts::include_foreign);
    }

    /// Flows are in the order of their definitions, so only loops, calls and memory take another sweep.
    fn repeat(&mut self, include: fn(&mut Facts, &Facts, Via) -> bool) {
        let mut has_learned = true;
        while std::mem::take(&mut has_learned) {
            for &Flow { from, to, via } in &self.flows {
                if let Ok([from, to]) = self.facts.get_disjoint_mut([from, to]) {
                    has_learned |= include(to, from, via);
                }
            }
        }
    }
}

/// Finds the flows of one function.
struct Finder<'a> {
    graph: &'a mut Graph,
    program: &'a Program,
    nodes: &'a Nodes,
    func: Func,
    function: &'a Function,
    follows_integers: bool,
}

impl Finder<'_> {
    fn instruction(&mut self, value: Value) {
        let inst = &self.function[value];
        let node = self.nodes.value(self.func, value);
        if is_decoding(inst) {
            let facts = &mut self.graph.facts[node];
            facts.add_place(Root::NULL, 0);
            facts.align = 1;
            facts.is_decoded = true;
        }
        match inst.op {
            Op::Address(root) => self.graph.facts[node].add_place(root, 0),
            Op::PtrAdd { stride, wraps } => {
                self.graph.facts[node].wraps = wraps;
                let count = self.function.constant(inst.args[1]).unwrap_or(1) as u32;
                self.flow(inst.args[0], node, Via::Pointer { step: stride.wrapping_mul(count) });
            }
            Op::Select => inst.args[1..].iter().for_each(|&choice| self.pass(choice, node)),
            Op::Call(callee) => self.call(callee, value),
            // The edges to and from memory depend on where their pointers lead.
            Op::Load { .. } | Op::Store { .. } | Op::Atomic(_) => {}
            _ if !self.follows_integers || inst.ty.is_bool() => {}
            _ if keeps_only_low_bits(self.function, inst) => {}
            op => {
                let is_copy = matches!(
                    op,
                    Op::PtrToInt | Op::IntToPtr | Op::ZExt | Op::Trunc | Op::Bitcast | Op::Extract(_)
                );
                let via = match op {
                    _ if is_copy => Via::Copy,
                    Op::Construct => Via::Data,
                    _ => Via::Arithmetic,
                };
                inst.args.iter().for_each(|&operand| self.flow(operand, node, via));
            }
        }
    }

    fn call(&mut self, callee: Func, call: Value) {
        let inst = &self.function[call];
        for (&arg, &param) in inst.args.iter().zip(self.program.functions[callee].params()) {
            self.pass(arg, self.nodes.value(callee, param));
        }
        if let Some(via) = self.passing(inst.ty) {
            let to = self.nodes.value(self.func, call);
            self.graph.flows.push(Flow { from: self.nodes.results[callee], to, via });
        }
    }

    fn terminator(&mut self, terminator: &Terminator) {
        if let Terminator::Return(results) = terminator {
            results.iter().for_each(|&result| self.pass(result, self.nodes.results[self.func]));
        }
        for edge in terminator.edges() {
            for (&arg, &param) in edge.args.iter().zip(&self.function[edge.target].params) {
                self.pass(arg, self.nodes.value(self.func, param));
            }
        }
    }

    /// How a value of this type is handed on unchanged, if such values are followed.
    fn passing(&self, ty: Type) -> Option<Via> {
        if ty == Type::POINTER {
            Some(Via::Pointer { step: 0 })
        } else {
            self.follows_integers.then_some(Via::Copy)
        }
    }

    fn pass(&mut self, value: Value, to: Node) {
        if let Some(via) = self.passing(self.function[value].ty) {
            self.flow(value, to, via);
        }
    }

    fn flow(&mut self, value: Value, to: Node, via: Via) {
        self.graph.flows.push(Flow { from: self.nodes.value(self.func, value), to, via });
    }
}
