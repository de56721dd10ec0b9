//! WGSL's uniformity analysis, on our tree. Where it differs from the specification's, it is stricter.
//!
//! Values and points of control flow are the nodes of a graph, with an edge to whatever each depends on.
//! A barrier is accepted if it leads to nothing that differs from one work-item to the next:
//!
//! ```text
//! if local_id < n { return }     what follows depends on this `if`, since an arm leaves
//! if local_id == 0 { store }     but not on this one: work-items meet again at its end
//! barrier                        so the barrier leads to `local_id`, through the first `if` alone
//! ```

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

/// `body` is the tree of `kernel`, which stands in for the program's own.
pub fn analyze(program: &Program, kernel: &Function, body: &[Stmt]) -> Result<Verdict> {
    let varying_functions = varying_functions(program)?;
    let start = kernel.values.len();
    let mut graph = Graph { function: kernel, edges: Vec::new(), nodes: start + 1, required: Vec::new() };
    graph.list(body, start);
    sort_by_number(&mut graph.edges, |&(from, _)| from as u64);

    let mut shared_reads = Vec::new();
    let mut is_seen = vec![false; graph.nodes];
    while let Some(node) = graph.required.pop() {
        if std::mem::replace(&mut is_seen[node], true) {
            continue;
        }
        let inst = kernel.values.get(Value::new(node));
        match inst.map(|inst| behaviour(program, &varying_functions, inst.op)) {
            Some(Behaviour::Varying) => return Ok(Verdict::Divergent),
            Some(Behaviour::SharedRead) => shared_reads.push(Value::new(node)),
            Some(Behaviour::Uniform) | None => {}
        }
        let own = &graph.edges[graph.edges.partition_point(|&(from, _)| from < node)..];
        graph.required.extend(own.iter().take_while(|&&(from, _)| from == node).map(|&(_, to)| to));
    }
    Ok(if shared_reads.is_empty() { Verdict::Uniform } else { Verdict::UniformIfShared(shared_reads) })
}

/// The functions whose results may differ among work-items that give them the same arguments.
fn varying_functions(program: &Program) -> Result<EntitySet<Func>> {
    let mut varying = EntitySet::new();
    for func in program.callees_first()?.into_iter().filter(|&func| func != Program::KERNEL) {
        let function = &program.functions[func];
        let mut used = function.reverse_postorder().into_iter().flat_map(|block| function.uses_in(block));
        if used.any(|value| behaviour(program, &varying, function[value].op) != Behaviour::Uniform) {
            varying.insert(func);
        }
    }
    Ok(varying)
}

#[derive(PartialEq)]
enum Behaviour {
    /// As uniform as its operands.
    Uniform,
    SharedRead,
    Varying,
}

fn behaviour(program: &Program, varying_functions: &EntitySet<Func>, op: Op) -> Behaviour {
    match (op.properties().uniformity, op) {
        (Uniformity::AsOperands, _) => Behaviour::Uniform,
        (Uniformity::AsCallee, Op::Call(callee)) if !varying_functions.contains(callee) => Behaviour::Uniform,
        (Uniformity::AsMemory, _) => {
            op.accessed_root().map_or(Behaviour::Varying, |root| reading(&program.roots[root]))
        }
        (Uniformity::AsCallee | Uniformity::Varying, _) => Behaviour::Varying,
    }
}

fn reading(root: &RootData) -> Behaviour {
    match root.kind.space() {
        Space::Private => Behaviour::Varying,
        Space::Local => Behaviour::SharedRead,
        Space::Global | Space::Constant if root.usage.written || root.usage.atomic => Behaviour::SharedRead,
        Space::Global | Space::Constant => Behaviour::Uniform,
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
                Stmt::Inst(value) if self.function[value].op.is_meeting_point() => {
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
