//! One walk that folds every instruction, reuses equal ones, follows only the branches that can be taken,
//! and replaces a parameter that always gets the same value.
//!
//! Blocks come in reverse postorder, so all edges into one are seen before it, except those that close a loop.
//! Those are counted in advance as they stand. If the walk then simplifies them, another walk is asked for:
//!
//! ```text
//! jump header(x)
//! header(p): q = p + 0; ...; jump header(q)       the first walk makes q into p, and the second p into x
//! ```

use cranelift_entity::{EntitySet, SecondaryMap};
use rustc_hash::FxHashMap;

use crate::ir::*;

#[derive(Clone, Copy, Default, PartialEq)]
enum Incoming {
    #[default]
    Nothing,
    Always(Value),
    /// This sum, or one just like it. LLVM copies a counter's step into each arm of a condition.
    Sum(Value),
    Various,
}

/// Returns whether another walk may find more: a loop's header is left behind before its body is seen.
pub fn run(function: &mut Function, program: &Program) -> bool {
    let cfg = Cfg::new(function);
    let dominators = Dominators::new(&cfg);
    let mut incoming = SecondaryMap::<Value, Incoming>::new();
    let mut reached = EntitySet::<Block>::new();
    reached.insert(Function::ENTRY);
    let mut headers = Vec::new();
    for &block in &cfg.order {
        for edge in
            function[block].terminator.edges().iter().filter(|edge| cfg.is_retreating(block, edge.target))
        {
            headers.push(edge.target);
            pass_arguments(function, edge, &mut incoming);
            if !dominators.dominates(edge.target, block) {
                reached.insert(edge.target);
                function[edge.target].params.iter().for_each(|&param| incoming[param] = Incoming::Various);
            }
        }
    }

    let mut known = FxHashMap::with_capacity_and_hasher(function.values.len(), Default::default());
    let mut b = Builder::new(function);
    let mut lost_an_edge = false;
    // Changes wherever memory may have.
    let mut memory_state = 0;
    for &block in cfg.order.iter() {
        if !reached.contains(block) {
            continue;
        }
        let (insts, terminator) = b.reopen(block);
        for index in 0..b.function[block].params.len() {
            let param = b.function[block].params[index];
            let value = match incoming[param] {
                Incoming::Always(value) => value,
                Incoming::Sum(sum) => {
                    b.origin = b[sum].origin;
                    b.emit(Op::Add, b.ty(sum), &b.operands(sum))
                }
                _ => continue,
            };
            b.function.replace(param, value);
        }
        memory_state += 1;
        for value in insts {
            if !b.keep(value) {
                continue;
            }
            memory_state += u32::from(b[value].op.has_effect());
            let same = read_table(&mut b, program, value).or_else(|| {
                let earlier = known.entry(key(program, &b[value], memory_state)?).or_insert((value, block));
                if !dominators.dominates(earlier.1, block) {
                    *earlier = (value, block);
                }
                Some(earlier.0).filter(|&earlier| earlier != value)
            });
            if let Some(same) = same {
                b.function[same].no_wrap &= b[value].no_wrap;
                b.function[block].insts.pop();
                b.function.replace(value, same);
            }
        }
        let edges = terminator.edges().len();
        b.terminate(terminator);
        lost_an_edge |= b.function[block].terminator.edges().len() < edges;
        for edge in
            b.function[block].terminator.edges().iter().filter(|edge| !cfg.is_retreating(block, edge.target))
        {
            reached.insert(edge.target);
            pass_arguments(b.function, edge, &mut incoming);
        }
    }
    lost_an_edge || has_settled_parameter(function, &cfg, &headers)
}

fn pass_arguments(function: &Function, edge: &Edge, incoming: &mut SecondaryMap<Value, Incoming>) {
    for (&param, &arg) in function[edge.target].params.iter().zip(&edge.args) {
        let arg = function.resolve(arg);
        incoming[param] = match incoming[param] {
            so_far if arg == param => so_far,
            Incoming::Nothing => Incoming::Always(arg),
            Incoming::Always(earlier) if function.resolve(earlier) == arg => Incoming::Always(arg),
            Incoming::Always(earlier) | Incoming::Sum(earlier)
                if function[arg].op == Op::Add
                    && (function[earlier].op, &function[earlier].args) == (Op::Add, &function[arg].args) =>
            {
                Incoming::Sum(arg)
            }
            _ => Incoming::Various,
        };
    }
}

/// Whether a loop's parameter has turned out to get just one value.
fn has_settled_parameter(function: &Function, cfg: &Cfg, headers: &[Block]) -> bool {
    let mut incoming = SecondaryMap::<Value, Incoming>::new();
    let mut seen = EntitySet::new();
    headers.iter().filter(|&&header| seen.insert(header)).any(|&header| {
        let edges = cfg.predecessors[header].iter().flat_map(|&from| function[from].terminator.edges());
        edges
            .filter(|edge| edge.target == header)
            .for_each(|edge| pass_arguments(function, edge, &mut incoming));
        function[header]
            .params
            .iter()
            .any(|&param| function[param].op == Op::Param && incoming[param] != Incoming::Various)
    })
}

fn key(program: &Program, inst: &Inst, memory_state: u32) -> Option<(Op, Type, [u32; 4])> {
    let reads = matches!(inst.op, Op::Read(root) if !program.roots[root].usage.volatile);
    (reads || inst.op.is_pure() && inst.args.len() <= 4).then(|| {
        let mut args = [if reads { memory_state } else { u32::MAX }; 4];
        args.iter_mut().zip(&inst.args).for_each(|(slot, arg)| *slot = arg.as_u32());
        (inst.op, inst.ty, args)
    })
}

/// The constant that a load from a fixed place in a table gives.
fn read_table(b: &mut Builder, program: &Program, load: Value) -> Option<Value> {
    let Inst { op: Op::Load { .. }, ty, ref args, .. } = b[load] else { return None };
    let (base, offset) = b.function.split_offset(args[0]);
    let Op::Address(root) = b[base].op else { return None };
    let RootKind::Table(table) = &program.roots[root].kind else { return None };
    if !table.pointers.is_empty() || ty == Type::POINTER || ty.bits() > 64 {
        return None;
    }
    let size = ty.lane().size();
    let lane = |lane| b.constant(ty.lane(), table.bits((offset as u32).wrapping_add(lane * size), size));
    let lanes: Values = (0..ty.lanes.into()).map(lane).collect();
    Some(b.construct(&lanes))
}
