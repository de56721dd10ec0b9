//! Which roots each pointer may point into, across the whole program.
//!
//! A pointer that is stored or turned into an integer *escapes*. One that is loaded or made from an
//! integer may then be any that escaped.

use cranelift_entity::{EntityRef, SecondaryMap};
use smallvec::SmallVec;

use crate::ir::*;

const MAX_ALIGN: u32 = 16;
const ESCAPED: usize = 0;

pub struct Provenance {
    /// The escaped pointers, then for each function its result and all its values.
    nodes: Vec<Facts>,
    first_nodes: SecondaryMap<Func, usize>,
    /// Each function's parameters as they were, for callers that are rewritten after it.
    pub parameters: SecondaryMap<Func, Vec<Value>>,
    /// Whether any pointer is loaded or made from an integer.
    pub decodes: bool,
}

#[derive(Clone)]
pub struct Facts {
    /// Sorted. An undefined pointer has none.
    pub roots: SmallVec<[Root; 2]>,
    /// A power of two that divides the offset.
    pub align: u32,
    /// Whether the offset is right only modulo 2^32 bytes.
    pub wraps: bool,
    pub is_decoded: bool,
}

/// The pointer at `to` may be the one at `from`, moved by a multiple of `step`.
struct Flow {
    from: usize,
    to: usize,
    step: u32,
}

impl Provenance {
    pub fn new(program: &Program) -> Self {
        let nothing = Facts { roots: SmallVec::new(), align: MAX_ALIGN, wraps: false, is_decoded: false };
        let escaped =
            Facts { roots: SmallVec::from_slice(&[Root::NULL]), align: 1, wraps: false, is_decoded: true };
        let mut provenance = Self {
            nodes: vec![escaped],
            first_nodes: SecondaryMap::new(),
            parameters: SecondaryMap::new(),
            decodes: false,
        };
        for (func, function) in program.live_functions() {
            provenance.parameters[func] = function.params().to_vec();
            provenance.first_nodes[func] = provenance.nodes.len();
            provenance.nodes.resize(provenance.nodes.len() + 1 + function.values.len(), nothing.clone());
        }
        for (root, data) in &program.roots {
            match &data.kind {
                RootKind::Table(table) => {
                    table.pointers.iter().for_each(|&(_, to)| _ = provenance.nodes[ESCAPED].add(to))
                }
                RootKind::Variables => _ = provenance.nodes[ESCAPED].add(root),
                _ => {}
            }
        }
        let mut flows = Vec::new();
        for (func, _) in program.live_functions() {
            provenance.find_flows(program, func, &mut flows);
        }
        // Flows are in the order of their definitions, so only loops and calls take another sweep.
        while flows.iter().fold(false, |changed, flow| provenance.follow(flow) | changed) {}
        provenance
    }

    pub fn of(&self, func: Func, pointer: Value) -> &Facts {
        &self.nodes[self.node(func, pointer)]
    }

    pub fn result_of(&self, func: Func) -> &Facts {
        &self.nodes[self.first_nodes[func]]
    }

    pub fn escaped(&self) -> &Facts {
        &self.nodes[ESCAPED]
    }

    fn node(&self, func: Func, value: Value) -> usize {
        self.first_nodes[func] + 1 + value.index()
    }

    fn find_flows(&mut self, program: &Program, func: Func, flows: &mut Vec<Flow>) {
        let function = &program.functions[func];
        let (result, is_pointer) =
            (self.first_nodes[func], |value: &Value| function[*value].ty == Type::POINTER);
        let node = |value: Value| result + 1 + value.index();
        let mut flow = |from: usize, to: usize, step: u32| flows.push(Flow { from, to, step });
        for block in function.reverse_postorder() {
            for &value in &function[block].insts {
                let Inst { op, args, .. } = &function[value];
                match *op {
                    Op::Address(root) => _ = self.nodes[node(value)].add(root),
                    Op::PtrAdd { stride, wraps } => {
                        self.nodes[node(value)].wraps = wraps;
                        let count = function.constant(args[1]).unwrap_or(1) as u32;
                        flow(node(args[0]), node(value), stride.wrapping_mul(count));
                    }
                    Op::Select if is_pointer(&value) => {
                        args[1..].iter().for_each(|&arg| flow(node(arg), node(value), 0))
                    }
                    Op::IntToPtr | Op::Load { .. } if is_pointer(&value) => {
                        self.decodes = true;
                        flow(ESCAPED, node(value), 0);
                    }
                    Op::PtrToInt => flow(node(args[0]), ESCAPED, 0),
                    Op::Store { .. } if is_pointer(&args[1]) => flow(node(args[1]), ESCAPED, 0),
                    Op::Call(callee) => {
                        for (&arg, &param) in args
                            .iter()
                            .zip(program.functions[callee].params())
                            .filter(|(arg, _)| is_pointer(arg))
                        {
                            flow(node(arg), self.node(callee, param), 0);
                        }
                        if is_pointer(&value) {
                            flow(self.first_nodes[callee], node(value), 0);
                        }
                    }
                    _ => {}
                }
            }
            let terminator = &function[block].terminator;
            terminator
                .operands()
                .iter()
                .filter(|value| is_pointer(value))
                .for_each(|&value| flow(node(value), result, 0));
            for edge in terminator.edges() {
                for (&arg, &param) in
                    edge.args.iter().zip(&function[edge.target].params).filter(|(arg, _)| is_pointer(arg))
                {
                    flow(node(arg), node(param), 0);
                }
            }
        }
    }

    /// Returns whether anything was learned.
    fn follow(&mut self, &Flow { from, to, step }: &Flow) -> bool {
        let Ok([from, to]) = self.nodes.get_disjoint_mut([from, to]) else { return false };
        let before = (to.align, to.wraps, to.is_decoded);
        to.align = to.align.min(align_at(from.align, step));
        to.wraps |= from.wraps;
        to.is_decoded |= from.is_decoded;
        from.roots
            .iter()
            .fold(before != (to.align, to.wraps, to.is_decoded), |changed, &root| to.add(root) | changed)
    }
}

impl Facts {
    fn add(&mut self, root: Root) -> bool {
        self.roots.binary_search(&root).map_err(|position| self.roots.insert(position, root)).is_err()
    }

    /// The roots that an access through it can reach in a correct program.
    pub fn targets<'a>(&'a self, program: &'a Program, writes: bool) -> impl Iterator<Item = Root> + 'a {
        let is_reachable = move |&root: &Root| {
            root != Root::NULL && !(writes && program.roots[root].kind.space() == Space::Constant)
        };
        self.roots.iter().copied().filter(is_reachable)
    }
}
