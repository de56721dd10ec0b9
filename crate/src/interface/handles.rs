//! Finds the image and the sampler of each operation. Neither target can hold one in a variable, so
//! where the kernel chooses at run time, the operation is repeated for each choice.

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::*;
use crate::limits::MAX_IMAGE_CHOICES;
use crate::signature::{Kernel, ParameterKind};
use crate::simplify;
use crate::sort::sort_distinct;
use crate::{ImageAccess, ImageKind};

pub fn resolve_handles(program: &mut Program, kernel: &Kernel) -> Result<()> {
    let function = &mut program.functions[Program::KERNEL];
    if !function.values.values().any(|inst| matches!(inst.op, Op::Image(_))) {
        return Ok(());
    }
    let incoming = incoming_values(function);
    let mut candidates = FxHashMap::default();
    for (_, inst) in function.instructions() {
        let Op::Image(op) = inst.op else { continue };
        for &handle in &inst.args[..handle_count(op)] {
            if let Entry::Vacant(entry) = candidates.entry(handle) {
                let found = possible_handles(function, &incoming, handle);
                entry.insert(found.ok_or_else(|| Error::new(inst.origin, UNKNOWN_HANDLE))?);
            }
        }
    }
    function.try_rewrite(&mut |b, value| {
        let Inst { op: Op::Image(op), ty, args, .. } = b[value].clone() else { return Ok(None) };
        let images = &candidates[&args[0]];
        let samplers: Vec<_> = match op {
            ImageOp::Sample(_) => candidates[&args[1]].iter().copied().map(Some).collect(),
            _ => vec![None],
        };
        if images.len() * samplers.len() > MAX_IMAGE_CHOICES {
            return Err(b.error(format!(
                "this call chooses among more than the limit of {MAX_IMAGE_CHOICES} images and samplers"
            )));
        }
        let operands = b.operands(value);
        let (handles, rest) = operands.split_at(handle_count(op));
        let choices = images.iter().flat_map(|&image| samplers.iter().map(move |&sampler| (image, sampler)));
        let after = b.function.add_block();
        let result = (ty != Type::VOID).then(|| b.function.add_param(after, ty, b.origin));
        for ((image, sampler), left) in choices.zip((0..images.len() * samplers.len()).rev()) {
            let otherwise = (left > 0).then(|| branch_on(b, handles, image, sampler));
            let answer = bind(b, kernel, op, image, sampler, rest)?;
            b.terminate(Terminator::jump(after, result.map(|_| answer).as_slice()));
            b.block = otherwise.unwrap_or(after);
        }
        Ok(Some(result.unwrap_or_else(|| b.undef(ty))))
    })?;
    simplify::clean_up(program, Program::KERNEL);
    Ok(())
}

const UNKNOWN_HANDLE: &str = "this image or sampler is computed or comes from memory, \
     but it must be an argument of the kernel, a constant sampler, or a choice among such";

fn handle_count(op: ImageOp) -> usize {
    if matches!(op, ImageOp::Sample(_)) { 2 } else { 1 }
}

/// What each block parameter may be given.
fn incoming_values(function: &Function) -> FxHashMap<Value, Values> {
    let mut incoming = FxHashMap::<Value, Values>::default();
    for edge in function.reverse_postorder().into_iter().flat_map(|block| function[block].terminator.edges())
    {
        for (&param, &arg) in function[edge.target].params.iter().zip(&edge.args) {
            incoming.entry(param).or_default().push(arg);
        }
    }
    incoming
}

/// At least one, or nothing if the value may be anything else.
fn possible_handles(
    function: &Function,
    incoming: &FxHashMap<Value, Values>,
    handle: Value,
) -> Option<Vec<Handle>> {
    let mut pending = vec![handle];
    let mut seen = FxHashSet::default();
    let mut numbers = Vec::new();
    while let Some(value) = pending.pop() {
        let (base, offset) = function.split_offset(value);
        let inst = &function[value];
        match inst.op {
            _ if !seen.insert(value) => {}
            _ if function[base].op == Op::Address(Root::NULL) => numbers.push(offset as u32),
            Op::Const(number) => numbers.push(number as u32),
            Op::Undef | Op::Check(Check::Unset { .. }) => {}
            Op::PtrToInt | Op::IntToPtr => pending.push(inst.args[0]),
            Op::Select => pending.extend(&inst.args[1..]),
            Op::Param => pending.extend(incoming.get(&value)?),
            _ => return None,
        }
    }
    sort_distinct(&mut numbers, |&number| number.into());
    numbers.first()?;
    numbers.into_iter().map(Handle::from_number).collect()
}

/// Goes on where the handles are these, and returns the block for when they are not.
fn branch_on(b: &mut Builder, handles: &[Value], image: Handle, sampler: Option<Handle>) -> Block {
    let mut is_chosen = b.bool(true);
    for (&value, handle) in handles.iter().zip([image].into_iter().chain(sampler)) {
        let is_same = b.with(Op::Eq, value, handle.number().into());
        is_chosen = b.and(is_chosen, is_same);
    }
    let chosen = b.function.add_block();
    let otherwise = b.function.add_block();
    b.terminate(Terminator::Branch(is_chosen, [Edge::new(chosen, &[]), Edge::new(otherwise, &[])]));
    b.block = chosen;
    otherwise
}

/// The operation on one image, with as many coordinates as that has.
fn bind(
    b: &mut Builder,
    kernel: &Kernel,
    op: ImageOp,
    image: Handle,
    sampler: Option<Handle>,
    operands: &[Value],
) -> Result<Value> {
    let not_an_image = |b: &Builder| b.error("this call needs an image that is an argument of the kernel");
    let Handle::Argument(image) = image else { return Err(not_an_image(b)) };
    if op == ImageOp::ResourceId {
        return kernel.resource_id(image.into()).map(|id| b.i32(id)).ok_or_else(|| not_an_image(b));
    }
    let ty = kernel.image(image).ok_or_else(|| not_an_image(b))?;
    let is_sampler = |ordinal: u16| {
        kernel
            .parameters
            .get(usize::from(ordinal))
            .is_some_and(|it| matches!(it.kind, ParameterKind::Sampler))
    };
    let rank = ty.kind.rank();
    let lanes = operands.first().map(|&at| b.ty(at).lanes.min(3));
    let problem = match (op, ty.access) {
        (ImageOp::Write(_), ImageAccess::ReadOnly) => Some("is read-only, but is written"),
        (ImageOp::Read(_) | ImageOp::Sample(_), ImageAccess::WriteOnly) => Some("is write-only, but is read"),
        (ImageOp::Sample(_), access)
            if access == ImageAccess::ReadWrite || ty.kind == ImageKind::D1Buffer =>
        {
            Some("cannot be read through a sampler")
        }
        _ if matches!(sampler, Some(Handle::Argument(ordinal)) if !is_sampler(ordinal)) => {
            Some("is read through something that is not a sampler")
        }
        _ if lanes.is_some_and(|lanes| lanes != rank) => Some("is given the wrong number of coordinates"),
        _ => None,
    };
    if let Some(problem) = problem {
        return Err(b.error(format!("the image `{}` {problem}", kernel.parameters[usize::from(image)].name)));
    }

    let op = if op == ImageOp::Layers { ImageOp::Extent(ty.kind.axes()) } else { op };
    let result = match op {
        ImageOp::Extent(axis) if axis >= rank => return Ok(b.i32(1)),
        ImageOp::Read(texel) | ImageOp::Sample(texel) => texel.color(),
        ImageOp::Write(_) => Type::VOID,
        _ => Type::I32,
    };
    let mut operands = Values::from_slice(operands);
    if let Some(at) = operands.first_mut() {
        let lanes = b.lanes(*at);
        *at = b.construct(&lanes[..rank.into()]);
    }
    Ok(b.emit(Op::ImageAt(ImageUse { op, image, sampler }), result, &operands))
}
