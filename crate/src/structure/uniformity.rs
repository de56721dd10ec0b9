//! WGSL's uniformity analysis, on our tree. Where it differs from the specification's, it is stricter.
//!
//! Values and points of control flow are the nodes of a graph, with an edge to whatever each depends on.
//! A barrier is accepted if it leads to nothing that differs from one work-item to the next.

use cranelift_entity::{EntityRef, EntitySet};

use super::Stmt;
use crate::ir::*;
use crate::sort::sort_by_number;

pub enum Verdict {
    Uniform,
    /// WGSL accepts the barriers once these reads are made uniform. All work-items do each of them together
    /// and at one place, so they can be given one value, but WGSL does not assume so.
    UniformIfShared(Vec<Value>),
    Divergent,
}

pub fn analyze(program: &Program, callees_first: &[Func], body: &[Stmt]) -> Verdict {
    let mut varying_functions = EntitySet::new();
    for &func in callees_first.iter().filter(|&&func| func != Program::KERNEL) {
        let function = &program.functions[func];
        if function
            .values
            .values()
            .any(|inst| behaviour(program, &varying_functions, inst.op) != Behaviour::Uniform)
        {
            varying_functions.insert(func);
        }
    }
    let function = program.kernel();
    let mut graph =
        Graph { function, edges: Vec::new(), nodes: function.values.len() + 1, required: Vec::new() };
    graph.list(body, function.values.len());
    sort_by_number(&mut graph.edges, |&(from, _)| from as u64);

    let mut shared_reads = Vec::new();
    let mut is_seen = vec![false; graph.nodes];
    while let Some(node) = graph.required.pop() {
        if std::mem::replace(&mut is_seen[node], true) {
            continue;
        }
        match function
            .values
            .get(Value::new(node))
            .map(|inst| behaviour(program, &varying_functions, inst.op))
        {
            Some(Behaviour::Varying) => return Verdict::Divergent,
            Some(Behaviour::SharedRead) => shared_reads.push(Value::new(node)),
            _ => {}
        }
        let own = &graph.edges[graph.edges.partition_point(|&(from, _)| from < node)..];
        graph.required.extend(own.iter().take_while(|&&(from, _)| from == node).map(|&(_, to)| to));
    }
    if shared_reads.is_empty() { Verdict::Uniform } else { Verdict::UniformIfShared(shared_reads) }
}

#[derive(PartialEq)]
enum Behaviour {
    /// As uniform as its operands.
    Uniform,
    SharedRead,
    Varying,
}

fn behaviour(program: &Program, varying_functions: &EntitySet<Func>, op: Op) -> Behaviour {
    match op {
        Op::Input(Input::GlobalId | Input::LocalId | Input::LocalIndex) => Behaviour::Varying,
        Op::Call(callee) if varying_functions.contains(callee) => Behaviour::Varying,
        Op::Read(root) | Op::AtomicAt(root, Atomic::Load) => {
            let RootData { kind, usage, .. } = &program.roots[root];
            match kind.space() {
                Space::Private => Behaviour::Varying,
                Space::Local => Behaviour::SharedRead,
                _ if usage.written || usage.atomic => Behaviour::SharedRead,
                _ => Behaviour::Uniform,
            }
        }
        Op::AtomicAt(..) | Op::Length(_) => Behaviour::Varying,
        _ => Behaviour::Uniform,
    }
}

/// A value's index, or past those a point of control flow.
type Node = usize;

struct Graph<'a> {
    function: &'a Function,
    edges: Vec<(Node, Node)>,
    nodes: usize,
    required: Vec<Node>,
}

/// Control flow at the end of a statement list, and the other ways in which the list may be left.
struct Ending {
    control: Node,
    breaks: bool,
    returns: bool,
}

impl Graph<'_> {
    fn node(&mut self, dependencies: &[Node]) -> Node {
        self.edges.extend(dependencies.iter().map(|&dependency| (self.nodes, dependency)));
        self.nodes += 1;
        self.nodes - 1
    }

    fn list(&mut self, body: &[Stmt], control: Node) -> Ending {
        let mut ending = Ending { control, breaks: false, returns: false };
        for stmt in body {
            let operands = stmt.operands(self.function).iter().map(|value| value.index());
            let dependencies: Vec<Node> = operands.chain([ending.control]).collect();
            match *stmt {
                Stmt::Inst(value)
                    if matches!(self.function[value].op, Op::Barrier { .. } | Op::UniformRead(_)) =>
                {
                    self.required.extend(dependencies)
                }
                Stmt::Inst(value) | Stmt::Assign(value, _) | Stmt::Declare(value) => {
                    self.edges.extend(dependencies.into_iter().map(|dependency| (value.index(), dependency)));
                }
                Stmt::Break => ending.breaks = true,
                Stmt::Return(_) => ending.returns = true,
                Stmt::If { .. } | Stmt::Switch(..) | Stmt::Loop(_) => {
                    let inside = self.node(&dependencies);
                    let endings: Vec<Ending> = stmt.bodies().map(|inner| self.list(inner, inside)).collect();
                    let controls: Vec<Node> = endings.iter().map(|ending| ending.control).collect();
                    let breaks =
                        matches!(stmt, Stmt::If { .. }) && endings.iter().any(|ending| ending.breaks);
                    let returns = endings.iter().any(|ending| ending.returns);
                    if let Stmt::Loop(_) = stmt {
                        self.edges.push((inside, controls[0]));
                    }
                    // Work-items reconverge only after a statement that has no other way out.
                    if breaks || returns {
                        ending = Ending {
                            control: self.node(&controls),
                            breaks: ending.breaks | breaks,
                            returns: ending.returns | returns,
                        };
                    }
                }
            }
        }
        ending
    }
}
