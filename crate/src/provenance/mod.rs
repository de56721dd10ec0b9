//! Which roots each pointer may point into, across the whole program.
//!
//! This is a points-to analysis in Andersen's style. Each value and the contents of each root are the nodes of
//! a graph, and [`Facts`] spread along its edges until nothing changes. Where the program makes pointers out of
//! memory or integers, integers are followed too, since any of them may hold an address:
//!
//! ```text
//! table[0] = a; table[1] = b;     the contents of `table` get {a, b}
//! p = table[i];                   p gets {a, b}
//! q = (int *)((size_t)p + 4);     and so does q
//! r = *(int **)a;                 r is *foreign*: the kernel has stored no address in `a`
//! ```
//!
//! Addresses hold for one launch, so nobody can know what a foreign pointer means.

mod exposure;
mod facts;
mod flows;
mod memory;

use cranelift_entity::{EntityRef, SecondaryMap};

pub use self::exposure::ROOT_ALIGN;
pub use self::facts::Facts;
use self::facts::Via;
use self::flows::Graph;
use crate::ir::*;

pub struct Provenance {
    nodes: Nodes,
    facts: Vec<Facts>,
    /// Each function's parameters as they were, for callers that are rewritten after it.
    pub parameters: SecondaryMap<Func, Vec<Value>>,
    /// Whether any pointer is loaded or made from an integer.
    pub decodes: bool,
}

/// An index in the list of facts.
type Node = usize;

/// Numbers the nodes: the contents of each root, then for each function its result and all its values.
struct Nodes {
    results: SecondaryMap<Func, Node>,
    count: usize,
}

impl Nodes {
    fn new(program: &Program) -> Self {
        let mut nodes = Self { results: SecondaryMap::new(), count: program.roots.len() };
        for (func, function) in program.live_functions() {
            nodes.results[func] = nodes.count;
            nodes.count += 1 + function.values.len();
        }
        nodes
    }

    fn value(&self, func: Func, value: Value) -> Node {
        self.results[func] + 1 + value.index()
    }

    /// Any two arguments may be one buffer, so all share a node. The null root has no use for its own.
    fn contents(&self, program: &Program, root: Root) -> Node {
        if program.roots[root].kind.is_buffer_argument() { Root::NULL.index() } else { root.index() }
    }
}

impl Provenance {
    pub fn new(program: &Program) -> Self {
        let nodes = Nodes::new(program);
        let mut parameters = SecondaryMap::new();
        let mut decodes = false;
        for (func, function) in program.live_functions() {
            parameters[func] = function.params().to_vec();
            decodes |= function.instructions().any(|(_, inst)| flows::is_decoding(inst));
        }
        let mut graph = Graph::new(program, &nodes, decodes);
        graph.spread();
        if decodes {
            memory::connect_accesses(program, &nodes, &mut graph);
            memory::mark_foreign_values(program, &nodes, &mut graph);
        }
        Self { facts: graph.facts, nodes, parameters, decodes }
    }

    pub fn of(&self, func: Func, pointer: Value) -> &Facts {
        &self.facts[self.nodes.value(func, pointer)]
    }

    pub fn result_of(&self, func: Func) -> &Facts {
        &self.facts[self.nodes.results[func]]
    }

    /// The first place where a pointer is surely read from a buffer argument, and that buffer.
    pub fn first_read_from_buffer(&self, program: &Program) -> Option<(Origin, Root)> {
        let mut functions = program.live_functions().filter(|_| self.decodes);
        functions.find_map(|(func, function)| {
            let is_own = |value| self.of(func, value).has_address();
            let mut decoded =
                function.instructions().filter(|&(value, inst)| flows::is_decoding(inst) && is_own(value));
            decoded.find_map(|(_, mut inst)| {
                while matches!(inst.op, Op::IntToPtr | Op::Trunc) {
                    inst = &function[inst.args[0]];
                }
                if !inst.op.reads_through_pointer() {
                    return None;
                }
                let sources = || self.of(func, inst.args[0]).targets(program, false);
                let is_buffer = |root: Root| program.roots[root].kind.is_buffer_argument();
                sources().next().filter(|_| sources().all(is_buffer)).map(|root| (inst.origin, root))
            })
        })
    }
}
