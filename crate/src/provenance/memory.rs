//! Follows addresses into memory and out again, and finds the values that come from outside the launch.

use cranelift_entity::SecondaryMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::flows::{Flow, Graph};
use super::{Nodes, Via};
use crate::ir::*;

/// Where an instruction stands.
#[derive(Clone, Copy)]
struct Site {
    func: Func,
    block: Block,
    position: usize,
    value: Value,
}

/// Adds the flows to and from the contents of roots. Each may let a pointer reach further roots, so this repeats.
pub fn connect_accesses(program: &Program, nodes: &Nodes, graph: &mut Graph) {
    add_initial_contents(program, nodes, graph);
    let accesses = sites(program, |op| op.reads_through_pointer() || op.writes_through_pointer());
    let mut known = FxHashSet::default();
    loop {
        let mut found = Vec::new();
        let mut stores = FxHashMap::<Root, Vec<Site>>::default();
        for &site in &accesses {
            for (root, flow) in stored_flows(program, nodes, graph, site) {
                if graph.facts[flow.from].has_address() && program.roots[root].kind.is_buffer_argument() {
                    stores.entry(root).or_default().push(site);
                }
                found.push(flow);
            }
        }

        let after_stores: FxHashMap<Root, After> =
            stores.into_iter().map(|(root, sites)| (root, After::new(program, sites))).collect();
        for &site in &accesses {
            for root in read_roots(program, nodes, graph, site) {
                let is_filled = after_stores.get(&root).is_some_and(|after| after.contains(site));
                if is_filled || !program.roots[root].kind.is_buffer_argument() {
                    let to = nodes.value(site.func, site.value);
                    found.push(Flow { from: nodes.contents(program, root), to, via: Via::Copy });
                }
            }
        }

        found.retain(|&flow| known.insert(flow));
        if found.is_empty() {
            return;
        }
        graph.flows.extend(found);
        graph.spread();
    }
}

/// Plain-data arguments are foreign, and so is what is read from a buffer in which the kernel has left no address.
pub fn mark_foreign_values(program: &Program, nodes: &Nodes, graph: &mut Graph) {
    for (func, function) in program.live_functions() {
        for (value, inst) in &function.values {
            if matches!(inst.op, Op::Pod { .. } | Op::Input(Input::Field(_))) {
                graph.facts[nodes.value(func, value)].is_foreign = true;
            }
        }
    }
    for site in sites(program, Op::reads_through_pointer) {
        let reads_buffer =
            read_roots(program, nodes, graph, site).any(|root| program.roots[root].kind.is_buffer_argument());
        let facts = &mut graph.facts[nodes.value(site.func, site.value)];
        facts.is_foreign = reads_buffer && !facts.has_address();
    }
    graph.spread_foreign();
}

fn add_initial_contents(program: &Program, nodes: &Nodes, graph: &mut Graph) {
    for (root, data) in &program.roots {
        let contents = &mut graph.facts[nodes.contents(program, root)];
        match &data.kind {
            RootKind::Table(table) => {
                for &(place, target) in &table.pointers {
                    contents.add_place(target, table.bits(place, 4) as u32);
                }
            }
            // These keep their addresses from launch to launch, and may point to one another.
            RootKind::Variables => contents.add_place(root, 1),
            _ => {}
        }
    }
}

fn sites(program: &Program, is_wanted: impl Fn(Op) -> bool) -> Vec<Site> {
    let mut sites = Vec::new();
    for (func, function) in program.live_functions() {
        for block in function.reverse_postorder() {
            let insts = function[block].insts.iter().enumerate();
            let wanted = insts.filter(|&(_, &value)| is_wanted(function[value].op));
            sites.extend(wanted.map(|(position, &value)| Site { func, block, position, value }));
        }
    }
    sites
}

fn read_roots<'a>(
    program: &'a Program,
    nodes: &Nodes,
    graph: &'a Graph,
    site: Site,
) -> impl Iterator<Item = Root> {
    let inst = &program.functions[site.func][site.value];
    let roots = graph.facts[nodes.value(site.func, inst.args[0])].targets(program, false);
    roots.filter(|_| inst.op.reads_through_pointer())
}

/// The flows from what an access writes, each with the root that it is written to.
fn stored_flows(program: &Program, nodes: &Nodes, graph: &Graph, site: Site) -> Vec<(Root, Flow)> {
    let function = &program.functions[site.func];
    let inst = &function[site.value];
    let Some(&stored) = inst.args[1..].last() else { return Vec::new() };
    let from = nodes.value(site.func, stored);
    let via = if function[stored].ty == Type::POINTER { Via::Copy } else { Via::Data };
    let roots = graph.facts[nodes.value(site.func, inst.args[0])].targets(program, true);
    roots.map(|root| (root, Flow { from, to: nodes.contents(program, root), via })).collect()
}

/// The instructions that may run after one of some stores. Only the kernel's own order is known.
enum After {
    Everything,
    /// For each block of the kernel, the position from which on they do.
    From(SecondaryMap<Block, Option<usize>>),
}

impl After {
    fn new(program: &Program, mut stores: Vec<Site>) -> Self {
        // After a fence, a work-item may see what another stored on a different path.
        stores.extend(sites(program, |op| op == Op::Fence));
        if stores.iter().any(|store| store.func != Program::KERNEL) {
            return Self::Everything;
        }
        let mut starts = SecondaryMap::<Block, Option<usize>>::new();
        let mut pending: Vec<(Block, usize)> =
            stores.iter().map(|store| (store.block, store.position + 1)).collect();
        while let Some((block, position)) = pending.pop() {
            if starts[block].is_none() {
                pending
                    .extend(program.kernel()[block].terminator.edges().iter().map(|edge| (edge.target, 0)));
            }
            starts[block] = Some(starts[block].map_or(position, |start| start.min(position)));
        }
        Self::From(starts)
    }

    fn contains(&self, site: Site) -> bool {
        match self {
            Self::From(starts) if site.func == Program::KERNEL => {
                starts[site.block].is_some_and(|start| start <= site.position)
            }
            _ => true,
        }
    }
}
