//! Turns private variables that are only accessed at fixed offsets into SSA values.
//!
//! A variable is cut into *slices* wherever an access begins or ends, so unions and casts need no special
//! care. Each slice then gets block parameters by the method of Cytron and others.
//!
//! ```text
//! store i64 x at 0                  the slices are bytes 0 to 4 and 4 to 8
//! if c { store i32 y at 4 }         low = bits 0 to 32 of x; high = bits 32 to 64 of x
//! load i32 at 4                     if c join(y) else join(high)
//!                                   join(loaded): ...
//! ```

use std::ops::Range;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use crate::ir::*;
use crate::sort::sort_distinct;

#[derive(Default)]
struct Variable {
    escapes: bool,
    accesses: Vec<(u32, Type)>,
    /// Indices in the list of all slices, by offset.
    slices: Range<usize>,
}

struct Slice {
    offset: u32,
    ty: Type,
    origin: Origin,
    stored_in: Vec<Block>,
    /// Whether some block reads it before writing it.
    crosses_blocks: bool,
}

/// Returns whether anything was promoted.
pub fn run(function: &mut Function, budget: &Budget) -> Result<bool> {
    if !function.instructions().any(|(_, inst)| matches!(inst.op, Op::Alloca { .. })) {
        return Ok(false);
    }
    let cfg = Cfg::new(function);
    let mut variables = find_accesses(function, &cfg);
    variables.retain(|_, variable| !variable.escapes);
    if variables.is_empty() {
        return Ok(false);
    }
    let mut slices = Vec::new();
    for (value, inst) in function.instructions() {
        if let Some(variable) = variables.get_mut(&value) {
            let first = slices.len();
            slices.extend(cut(&variable.accesses, inst.origin));
            variable.slices = first..slices.len();
        }
    }
    let mut promoter = Promoter { variables, slices };
    let dominators = Dominators::new(&cfg);
    let params = promoter.place_params(function, &cfg, &dominators, budget)?;
    promoter.rename(function, &cfg, &dominators, &params);
    Ok(true)
}

fn find_accesses(function: &Function, cfg: &Cfg) -> FxHashMap<Value, Variable> {
    let mut variables = FxHashMap::<Value, Variable>::default();
    let mut note = |pointer: Value, accessed: Option<Type>| {
        let (base, offset) = function.split_offset(pointer);
        if let Op::Alloca { size, .. } = function[base].op {
            let variable = variables.entry(base).or_default();
            match accessed.filter(|ty| offset >= 0 && offset as u32 + ty.size() <= size) {
                Some(ty) => variable.accesses.push((offset as u32, ty)),
                None => variable.escapes = true,
            }
        }
    };
    for &block in &cfg.order {
        for &value in &function[block].insts {
            let Inst { op, args, .. } = &function[value];
            match (op, accessed_type(function, value)) {
                (_, Some(ty)) => {
                    note(args[0], Some(ty));
                    args[1..].iter().for_each(|&stored| note(stored, None));
                }
                _ if checked_variable(function, value).is_some() => {}
                (Op::PtrAdd { .. }, _)
                    if function.split_offset(value).0 == function.split_offset(args[0]).0 => {}
                _ => args.iter().for_each(|&arg| note(arg, None)),
            }
        }
        function[block].terminator.uses().for_each(|value| note(value, None));
    }
    variables
}

/// For a check of the sanitizer's that needs no memory, the variable that it is about.
fn checked_variable(function: &Function, value: Value) -> Option<Value> {
    let Op::Check(check) = function[value].op else { return None };
    let (base, offset) = function.split_offset(*function[value].args.first()?);
    match (check, function[base].op) {
        (Check::Fresh { .. }, Op::Alloca { .. }) => Some(base),
        (Check::Access(access), Op::Alloca { size, .. }) => {
            access.is_right_at(offset as u32, size).then_some(base)
        }
        _ => None,
    }
}

/// What a slice of a fresh variable holds, in a form that nothing folds.
fn unset(b: &mut Builder, slice: &Slice, data_words: u64) -> Value {
    let mut word = |index: u32, ty| {
        let is_data = data_words.checked_shr(index).is_some_and(|bits| bits & 1 == 1);
        b.emit(Op::Check(Check::Unset { is_data }), ty, &[])
    };
    let first = slice.offset / 4;
    if slice.ty == Type::POINTER {
        return word(first, slice.ty);
    }
    let words: Values =
        (first..(slice.offset + slice.ty.size()).div_ceil(4)).map(|index| word(index, Type::I32)).collect();
    view(b, &words, slice.offset % 4, slice.ty)
}

fn accessed_type(function: &Function, value: Value) -> Option<Type> {
    match function[value].op {
        Op::Load { .. } => Some(function[value].ty),
        Op::Store { .. } => Some(function[function[value].args[1]].ty),
        _ => None,
    }
}

fn cut(accesses: &[(u32, Type)], origin: Origin) -> Vec<Slice> {
    let sorted = |mut cuts: Vec<u32>| {
        sort_distinct(&mut cuts, |&cut| cut.into());
        cuts
    };
    let ends = sorted(accesses.iter().flat_map(|&(offset, ty)| [offset, offset + ty.size()]).collect());
    // A vector that is also accessed in part is kept as its lanes.
    let mut views = Vec::new();
    for &(offset, ty) in accesses {
        if ends[ends.partition_point(|&end| end <= offset)] == offset + ty.size() {
            views.push((offset, ty));
        } else {
            views.extend((0..u32::from(ty.lanes)).map(|lane| (offset + lane * ty.lane().size(), ty.lane())));
        }
    }
    let cuts = sorted(views.iter().flat_map(|&(offset, ty)| [offset, offset + ty.size()]).collect());
    let mut types = vec![None; cuts.len()];
    for (offset, ty) in views {
        let first = cuts.partition_point(|&cut| cut < offset);
        for index in (first..).take_while(|&index| cuts[index] < offset + ty.size()) {
            let size = cuts[index + 1] - cuts[index];
            // Copies move everything as integers, so any other type says more.
            let is_exact = 8 * size == ty.bits() * u32::from(ty.lanes);
            let slot = types[index].get_or_insert(if is_exact { ty } else { Type::int(8 * size) });
            if is_exact && !ty.is_int() {
                *slot = ty;
            }
        }
    }
    let slice = |(offset, ty): (u32, Option<Type>)| {
        Some(Slice { offset, ty: ty?, origin, stored_in: Vec::new(), crosses_blocks: false })
    };
    cuts.into_iter().zip(types).filter_map(slice).collect()
}

struct Promoter {
    variables: FxHashMap<Value, Variable>,
    slices: Vec<Slice>,
}

/// For each block, the slices that its last parameters stand for.
type Params = SecondaryMap<Block, Vec<usize>>;

impl Promoter {
    /// The slices that a load or store of a promoted variable covers.
    fn covered(&self, function: &Function, access: Value) -> Option<Range<usize>> {
        let size = accessed_type(function, access)?.size();
        let (base, offset) = function.split_offset(function[access].args[0]);
        let all = &self.variables.get(&base)?.slices;
        let position =
            |offset: u32| all.start + self.slices[all.clone()].partition_point(|slice| slice.offset < offset);
        Some(position(offset as u32)..position(offset as u32 + size))
    }

    fn place_params(
        &mut self,
        function: &mut Function,
        cfg: &Cfg,
        dominators: &Dominators,
        budget: &Budget,
    ) -> Result<Params> {
        let mut frontiers = SecondaryMap::<Block, Vec<Block>>::new();
        for &block in &cfg.order {
            for &value in &function[block].insts {
                for index in self.covered(function, value).unwrap_or_default() {
                    let slice = &mut self.slices[index];
                    match function[value].op {
                        _ if slice.stored_in.last() == Some(&block) => {}
                        Op::Load { .. } => slice.crosses_blocks = true,
                        _ => slice.stored_in.push(block),
                    }
                }
            }
            for mut runner in cfg.predecessors[block].iter().copied() {
                while runner != dominators.parent[block] && frontiers[runner].last() != Some(&block) {
                    frontiers[runner].push(block);
                    runner = dominators.parent[runner];
                }
            }
        }

        let mut params = Params::new();
        for (index, slice) in self.slices.iter_mut().enumerate().filter(|(_, slice)| slice.crosses_blocks) {
            while let Some(block) = slice.stored_in.pop() {
                for &join in &frontiers[block] {
                    if params[join].last() != Some(&index) {
                        budget.spend(cfg.predecessors[join].len(), slice.origin)?;
                        params[join].push(index);
                        function.add_param(join, slice.ty, slice.origin);
                        slice.stored_in.push(join);
                    }
                }
            }
        }
        Ok(params)
    }

    fn rename(&self, function: &mut Function, cfg: &Cfg, dominators: &Dominators, params: &Params) {
        let mut b = Builder::new(function);
        let mut current: Vec<Value> = self.slices.iter().map(|slice| b.undef(slice.ty)).collect();
        // What each block on the way down the dominator tree overwrote.
        let mut undo: Vec<(Block, usize, Value)> = Vec::new();
        for block in dominators.preorder(cfg) {
            while let Some((_, index, old)) =
                undo.pop_if(|(writer, ..)| !dominators.dominates(*writer, block))
            {
                current[index] = old;
            }
            let mut set = |current: &mut [Value], index: usize, new| {
                undo.push((block, index, std::mem::replace(&mut current[index], new)))
            };
            for (&index, &param) in params[block].iter().rev().zip(b.function[block].params.iter().rev()) {
                set(&mut current, index, param);
            }
            let (insts, mut terminator) = b.reopen(block);
            for value in insts {
                b.origin = b[value].origin;
                if let Some(variable) =
                    checked_variable(b.function, value).and_then(|it| self.variables.get(&it))
                {
                    if let Op::Check(Check::Fresh { data_words }) = b[value].op {
                        for index in variable.slices.clone() {
                            set(&mut current, index, unset(&mut b, &self.slices[index], data_words));
                        }
                    }
                    continue;
                }
                match self.covered(b.function, value) {
                    None => _ = b.keep(value),
                    Some(covered) if b.ty(value) != Type::VOID => {
                        let ty = b.ty(value);
                        let loaded = view(&mut b, &current[covered], 0, ty);
                        b.function.replace(value, loaded);
                    }
                    Some(covered) => {
                        let stored = b.operands(value)[1];
                        let start = self.slices[covered.start].offset;
                        for index in covered {
                            let Slice { offset, ty, .. } = self.slices[index];
                            set(&mut current, index, view(&mut b, &[stored], offset - start, ty));
                        }
                    }
                }
            }
            for edge in terminator.edges_mut() {
                edge.args.extend(params[edge.target].iter().map(|&index| current[index]));
            }
            b.terminate(terminator);
        }
    }
}

/// Reads a value from a byte offset in values laid end to end.
fn view(b: &mut Builder, values: &[Value], offset: u32, ty: Type) -> Value {
    match *values {
        _ if values.iter().all(|&value| b[value].op == Op::Undef) => b.undef(ty),
        [only] if offset == 0 && b.ty(only).as_int() == ty.as_int() => b.reinterpret(only, ty),
        _ => {
            let pieces: Values = values.iter().flat_map(|&value| b.lanes(value)).collect();
            let lane = |lane| b.slice_bits(&pieces, 8 * offset + lane * ty.bits(), ty.lane());
            let lanes: Values = (0..ty.lanes.into()).map(lane).collect();
            b.construct(&lanes)
        }
    }
}
