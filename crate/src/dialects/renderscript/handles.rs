//! Traces each allocation that a kernel accesses to the global that holds it.
//!
//! A load from such a global becomes a constant, its *token*. With everything inlined and promoted,
//! folding carries the token through any copies and casts to the accessor.

use cranelift_entity::{EntitySet, SecondaryMap};

use super::accessor::{Accessor, CELL_SCALARS};
use super::assignments;
use super::cells::USER_DATA;
use super::entry::{Body, Wrapper};
use super::globals::{Globals, Handle};
use crate::ir::*;
use crate::limits::MAX_KERNEL_ARGUMENTS;
use crate::signature::Kernel;
use crate::sort::sort_distinct;
use crate::{DataType, ForEachArgument, ScriptAssignment, simplify};

/// The bytes of an allocation's metadata: a cell's size and three dimensions.
const RECORD: Type = Type::I32.with_lanes(4);

#[derive(Default)]
pub struct Traced {
    /// In the module's order.
    pub accesses: Vec<Access>,
    pub assignments: Vec<ScriptAssignment>,
}

#[derive(Clone, Default)]
pub struct Access {
    /// An index in `Globals::allocations`, which is one less than the token.
    pub allocation: usize,
    /// Unless only its dimensions or the addresses of its cells are asked for.
    pub cell: Option<DataType>,
    pub is_sampled: bool,
    pub is_yuv: bool,
}

/// Replaces the accessors' handles by the kernel's arguments.
pub fn bind_allocations(program: &mut Program, kernel: &Kernel, entry: &Wrapper) -> Result<()> {
    let Traced { accesses, .. } = trace(program, entry)?;
    let mut add_root = |ordinal: usize| {
        program.add_root(&kernel.parameters[ordinal].name, RootKind::Buffer(ordinal as u32), 0)
    };
    let Some(first) = entry.arguments.iter().position(|&it| it == ForEachArgument::Metadata) else {
        return Ok(());
    };
    let metadata = add_root(first);
    let mut bound = Vec::new();
    for (access, ordinal) in accesses.iter().zip(first + 1..) {
        if let Some(&ForEachArgument::Allocation { id, .. }) = entry.arguments.get(ordinal) {
            bound.push((access.allocation as u64 + 1, id, add_root(ordinal)));
        }
    }
    let mut records = Vec::new();
    program.functions[Program::KERNEL].rewrite(|b, value| {
        // Read once, at the kernel's start.
        if records.is_empty() {
            let start = b.address(metadata);
            for &(_, id, _) in &bound {
                let place = b.offset(start, id * RECORD.size());
                records.push(b.load(RECORD, place, RECORD.size()));
            }
        }
        let token = b.function.constant(*b[value].args.first()?)?;
        let position = bound.iter().position(|&(own, ..)| own == token)?;
        let (_, id, root) = bound[position];
        let ty = b.ty(value);
        Some(match Accessor::of(b[value].op)? {
            Accessor::Cells(_) | Accessor::Luma => b.address(root),
            Accessor::Pixels => entry.read(b, ForEachArgument::Pixels { id }, ty),
            Accessor::Planes => entry.read(b, ForEachArgument::Planes { id }, ty),
            Accessor::Layout => records[position],
        })
    });
    simplify::clean_up(program, Program::KERNEL);
    Ok(())
}

/// The allocations that the kernel reaches.
pub fn trace(program: &mut Program, entry: &Wrapper) -> Result<Traced> {
    let user_data = program.roots.iter().find(|(_, root)| root.name == USER_DATA).map(|(root, _)| root);
    if user_data.is_some_and(|root| program.used_roots().contains(root)) {
        return Err(Error::new(
            Origin::NONE,
            "the kernel reads its user data, which is not supported; use globals",
        ));
    }
    let Globals { allocations, bound_pointers, .. } = &*entry.globals;
    let tracer = Tracer { allocations, bound_pointers, variables: program.find_root(&RootKind::Variables) };
    let assignments = match entry.body {
        Body::Invoke(_) => assignments::resolve(program, &tracer)?,
        _ => Vec::new(),
    };
    for func in program.live_funcs() {
        program.functions[func].try_rewrite(&mut |b, value| tracer.load_token(b, value))?;
        simplify::clean_up(program, func);
    }

    let function = program.kernel();
    let mut reached = vec![None; allocations.len()];
    for (_, inst) in function.instructions() {
        let Some(accessor) = Accessor::of(inst.op) else { continue };
        let cell = if let Accessor::Cells(cell) = accessor { cell } else { None };
        let allocation =
            tracer.of_token(function, inst.args[0]).ok_or_else(|| tracer.untraced(function, inst))?;
        let access = reached[allocation].get_or_insert(Access { allocation, ..Access::default() });
        access.is_sampled |= accessor == Accessor::Pixels;
        access.is_yuv |= accessor == Accessor::Luma;
        if let (Some(known), Some(cell)) = (access.cell, cell)
            && known != cell
        {
            let name = &allocations[allocation].name;
            let known = spell(known);
            let cell = spell(cell);
            let message =
                format!("the allocation `{name}` is accessed with two cell types, `{known}` and `{cell}`");
            return Err(Error::new(inst.origin, message));
        }
        access.cell = access.cell.or(cell);
    }
    let accesses: Vec<Access> = reached.into_iter().flatten().collect();
    let arguments = |access: &Access| 1 + usize::from(access.is_sampled) + usize::from(access.is_yuv);
    if accesses.iter().map(arguments).sum::<usize>() > MAX_KERNEL_ARGUMENTS / 2 {
        let message =
            format!("the kernel uses more than the limit of {} allocations", MAX_KERNEL_ARGUMENTS / 2);
        return Err(Error::new(Origin::NONE, message));
    }
    Ok(Traced { accesses, assignments })
}

pub struct Tracer<'a> {
    pub allocations: &'a [Handle],
    bound_pointers: &'a [Handle],
    variables: Option<Root>,
}

impl Tracer<'_> {
    fn load_token(&self, b: &mut Builder, value: Value) -> Result<Option<Value>> {
        let (Op::Load { .. } | Op::Store { .. }) = b[value].op else { return Ok(None) };
        let pointer = b.operands(value)[0];
        if let Some((index, _)) = self.find(self.bound_pointers, b.function, pointer) {
            let name = &self.bound_pointers[index].name;
            return Err(b.error(format!(
                "`{name}` is a bound pointer, which is not supported; make it an `rs_allocation`"
            )));
        }
        let Some((index, offset)) = self.find(self.allocations, b.function, pointer) else { return Ok(None) };
        let ty = b.ty(value);
        if ty == Type::VOID {
            let name = &self.allocations[index].name;
            return Err(
                b.error(format!("the allocation `{name}` is assigned to, which only the host may do, or a function that it invokes"))
            );
        }
        let token = b.i32(index as u32 + 1);
        let lane = |lane: u32| b.slice_bits(&[token], 8 * offset + lane * ty.bits(), ty.lane());
        let lanes: Values = (0..ty.lanes.into()).map(lane).collect();
        Ok(Some(b.construct(&lanes)))
    }

    /// The handle that a pointer points into, and how far.
    pub fn find(&self, handles: &[Handle], function: &Function, pointer: Value) -> Option<(usize, u32)> {
        let (base, offset) = function.split_offset(pointer);
        let offset = (function[base].op == Op::Address(self.variables?)).then_some(offset as u32)?;
        let index = handles.partition_point(|handle| handle.bytes.end <= offset);
        Some((index, offset.checked_sub(handles.get(index)?.bytes.start)?))
    }

    pub fn of_token(&self, function: &Function, value: Value) -> Option<usize> {
        (function.constant(value)? as usize).checked_sub(1).filter(|&index| index < self.allocations.len())
    }

    /// Looks back from an accessor for the allocations that meet in its handle.
    fn untraced(&self, function: &Function, accessor: &Inst) -> Error {
        let mut pending = vec![accessor.args[0]];
        let mut seen = EntitySet::new();
        let mut found = Vec::new();
        let mut passed = SecondaryMap::<Value, Vec<Value>>::new();
        for block in function.reverse_postorder() {
            for edge in function[block].terminator.edges() {
                let pairs = function[edge.target].params.iter().zip(&edge.args);
                pairs.for_each(|(&param, &arg)| passed[param].push(arg));
            }
        }
        while let Some(value) = pending.pop() {
            if !seen.insert(value) {
                continue;
            }
            found.extend(self.of_token(function, value));
            found.extend(self.find(self.allocations, function, value).map(|(index, _)| index));
            let Inst { op, args, .. } = &function[value];
            match op {
                Op::Param => pending.extend(&passed[value]),
                Op::Select => pending.extend(&args[1..]),
                Op::PtrAdd { .. } if function[args[0]].op == Op::Address(Root::NULL) => pending.push(args[1]),
                Op::PtrAdd { .. } => {}
                Op::ConstVector => pending.push(args[0]),
                _ => pending.extend(args.first()),
            }
        }
        sort_distinct(&mut found, |&allocation| allocation as u64);
        let message = match found[..] {
            [first, second, ..] => {
                let first = &self.allocations[first].name;
                let second = &self.allocations[second].name;
                format!(
                    "one handle is reached from two allocations, `{first}` and `{second}`; access each by its own name"
                )
            }
            _ => {
                "this allocation cannot be traced to one `rs_allocation` global; handles in arrays, structs \
                  and cells are not supported"
                    .to_owned()
            }
        };
        Error::new(accessor.origin, message)
    }
}

fn spell(cell: DataType) -> String {
    let name = CELL_SCALARS[cell.scalar as usize];
    if cell.lanes == 1 { name.to_owned() } else { format!("{name}{}", cell.lanes) }
}
