//! Reductions, as the two kernels that [`crate::Reduction`] describes.
//!
//! No work-item reads what another writes in the same launch, so they need no barrier and no local memory, and
//! the result does not depend on the device.

use std::rc::Rc;

use super::cells::{Cell, Pass};
use super::entry::{Body, TRIPLE, Wrapper, error_in, flatten};
use super::exports::{Reduce, bit};
use super::globals::{Globals, data_type};
use crate::emit::{copy_memory, fill_memory};
use crate::ir::{self, Builder, Op, Program, Query, RootKind, Symbol, Type, Value};
use crate::limits::{MAX_NESTING, MAX_OBJECT_SIZE};
use crate::llvm::{self, FuncId, Module, Tag};
use crate::signature::Kernel;
use crate::sources::Sources;
use crate::{DataType, Diagnostic, ForEachArgument};

/// A larger accumulator would not stay in registers, so it is changed where it lies in the buffer.
const LARGEST_PRIVATE: u32 = 128;

#[derive(Clone, Copy)]
pub struct Reducer {
    /// The bytes of an accumulator.
    size: u32,
    initializer: Option<Symbol>,
    /// Without one, the accumulator function takes the other accumulator as its input.
    combiner: Option<Symbol>,
    outconverter: Option<Symbol>,
}

/// The kernels that accumulate and combine.
pub fn kernels(
    sources: &Sources,
    index: u32,
    reduce: &Reduce,
    globals: &Rc<Globals>,
) -> Result<[(Kernel, Wrapper); 2], Diagnostic> {
    let module = sources.module(index);
    let fail = |message: &str| error_in(module, reduce.accumulator, message);
    let symbol = |function: Option<FuncId>, role: &str, pointers: usize| match function {
        Some(id) if !takes_pointers(module, id, pointers) => {
            let takes = ["one pointer", "two pointers"][pointers - 1];
            Err(error_in(module, id, &format!("a reduction's {role} must take {takes}, and return nothing")))
        }
        _ => Ok(function.map(|id| Symbol { module: index, index: id.as_u32() })),
    };
    let target = |function: FuncId| {
        let (size, ty) = first_pointee(module, function)?;
        (1..=MAX_OBJECT_SIZE).contains(&size).then_some((size as u32, ty))
    };
    const UNSIZED: &str = "the size of the reduction's accumulator or result does not show, or is too large";
    let (size, accumulator_type) = target(reduce.accumulator).ok_or_else(|| fail(UNSIZED))?;
    let reducer = Reducer {
        size,
        initializer: symbol(reduce.initializer, "initializer", 1)?,
        combiner: symbol(reduce.combiner, "combiner", 2)?,
        outconverter: symbol(reduce.outconverter, "outconverter", 2)?,
    };
    let result = reduce.outconverter.map_or(Some((size, accumulator_type)), target);
    let (result_size, result_type) = result.ok_or_else(|| fail(UNSIZED))?;

    let mut accumulate = Wrapper::new(globals, Body::Accumulate(reducer));
    accumulate.passes.push(Pass::Accumulator);
    if reduce.signature & (bit::INPUT | bit::OUTPUT | bit::USER_DATA) != bit::INPUT {
        return Err(fail("an accumulator function takes a pointer and then inputs, and returns nothing"));
    }
    let function = &module.functions[reduce.accumulator];
    let types = accumulate.plan(module, function, reduce.signature | bit::BY_VALUE).map_err(fail)?;
    let takes_its_like = match accumulate.arguments[0] {
        ForEachArgument::Input { cell_size, .. } => cell_size.is_none_or(|cell| cell == size),
        _ => false,
    };
    if reducer.combiner.is_none() && (function.parameters.len() != 2 || !takes_its_like) {
        return Err(fail("a reduction needs a combiner, unless its one input has the accumulator's type"));
    }
    let accumulators = ForEachArgument::Accumulators { cell_size: reducer.stride() };
    let items = ForEachArgument::Items;
    accumulate.arguments.extend([accumulators, ForEachArgument::Start, ForEachArgument::End, items]);

    let output = ForEachArgument::Output { cell_size: Some(result_size) };
    let combine = Wrapper {
        arguments: vec![output, accumulators, ForEachArgument::Size, items],
        passes: accumulate.passes.clone(),
        ..Wrapper::new(globals, Body::Combine(reducer))
    };
    let name = reduce.name;
    Ok([
        accumulate.into_kernel(&format!("{name}.accumulate"), index, reduce.accumulator, &types),
        combine.into_kernel(&format!("{name}.combine"), index, reduce.accumulator, &[result_type]),
    ])
}

impl Reducer {
    /// Each work-item has whole words.
    fn stride(&self) -> u32 {
        self.size.next_multiple_of(4)
    }

    pub fn accumulate(
        &self,
        wrapper: &Wrapper,
        b: &mut Builder,
        sources: &Sources,
        program: &mut Program,
        kernel: &Kernel,
    ) -> ir::Result<()> {
        let accumulators = self.accumulators(wrapper, b, program, kernel);
        let [size, start, end, items] =
            [ForEachArgument::Size, ForEachArgument::Start, ForEachArgument::End, ForEachArgument::Items]
                .map(|argument| wrapper.read(b, argument, TRIPLE));
        let item = [0, 1, 2].map(|axis| b.query(Query::GlobalId, axis));
        let (slot, takes_part) = flatten(b, item, items);
        // Neighbouring work-items read neighbouring cells.
        let along = |b: &mut Builder, axis: u8, body: &mut dyn FnMut(&mut Builder, Value)| {
            let [start, end, step] = [start, end, items].map(|triple| b.extract(triple, axis));
            let first = b.add(start, item[axis as usize]);
            b.count(first, end, step, body);
        };
        let mut outcome = Ok(());
        b.when(takes_part, |b| {
            let own = b.index(accumulators, slot, self.stride());
            let is_private = self.size <= LARGEST_PRIVATE;
            let accumulator = if is_private { b.temporary(self.stride()) } else { own };
            let (zero, length) = (b.constant(Type::I8, 0), b.i32(self.stride()));
            fill_memory(b, accumulator, zero, length);
            if let Some(initializer) = self.initializer {
                b.emit(Op::External(initializer), Type::VOID, &[accumulator]);
            }
            let mut take = |b: &mut Builder, coordinates: [Value; 3]| {
                let (index, _) = flatten(b, coordinates, size);
                let places = wrapper.places(b, program, kernel, index);
                let cell = Cell { places, size, coordinates, accumulator: Some(accumulator) };
                outcome = wrapper.call(b, sources, program, kernel, cell);
            };
            along(b, 2, &mut |b, z| along(b, 1, &mut |b, y| along(b, 0, &mut |b, x| take(b, [x, y, z]))));
            if is_private {
                copy_memory(b, own, accumulator, length, false);
            }
        });
        outcome
    }

    pub fn combine(
        &self,
        wrapper: &Wrapper,
        b: &mut Builder,
        sources: &Sources,
        program: &mut Program,
        kernel: &Kernel,
    ) -> ir::Result<()> {
        let output = b.address(program.add_root(&kernel.parameters[0].name, RootKind::Buffer(0), 0));
        let accumulators = self.accumulators(wrapper, b, program, kernel);
        let size = wrapper.read(b, ForEachArgument::Size, TRIPLE);
        let items = wrapper.read(b, ForEachArgument::Items, TRIPLE);
        let coordinates = [0, 1, 2].map(|axis| b.query(Query::GlobalId, axis));
        let (_, takes_part) = flatten(b, coordinates, items);
        let (count, items) = (b.extract(size, 0), b.extract(items, 0));
        let mut outcome = Ok(());
        b.when(takes_part, |b| {
            let own = b.index(accumulators, coordinates[0], self.stride());
            let first = b.add(coordinates[0], items);
            b.count(first, count, items, |b, slot| {
                let other = b.index(accumulators, slot, self.stride());
                if let Some(combiner) = self.combiner {
                    b.emit(Op::External(combiner), Type::VOID, &[own, other]);
                } else {
                    let cell = Cell { places: vec![other], size, coordinates, accumulator: Some(own) };
                    outcome = wrapper.call(b, sources, program, kernel, cell);
                }
            });
            let is_last = b.with(Op::Eq, items, 1);
            b.when(is_last, |b| match self.outconverter {
                Some(outconverter) => _ = b.emit(Op::External(outconverter), Type::VOID, &[output, own]),
                None => {
                    let length = b.i32(self.size);
                    copy_memory(b, output, own, length, false);
                }
            });
        });
        outcome
    }

    fn accumulators(
        &self,
        wrapper: &Wrapper,
        b: &mut Builder,
        program: &mut Program,
        kernel: &Kernel,
    ) -> Value {
        let ordinal = wrapper.ordinal(ForEachArgument::Accumulators { cell_size: self.stride() });
        b.address(program.add_root(&kernel.parameters[ordinal].name, RootKind::Buffer(ordinal as u32), 0))
    }
}

fn takes_pointers(module: &Module, id: FuncId, count: usize) -> bool {
    let function = &module.functions[id];
    let is_pointer =
        |parameter: &llvm::Parameter| matches!(module.types[parameter.ty], llvm::Type::Pointer { .. });
    module.types[function.result] == llvm::Type::Void
        && !function.variadic
        && function.parameters.len() == count
        && function.parameters.iter().all(is_pointer)
}

/// The size and the type of what a function's first parameter points to. Where pointers have no types, debug
/// information tells.
fn first_pointee(module: &Module, id: FuncId) -> Option<(u64, Option<DataType>)> {
    let function = &module.functions[id];
    let declared = || {
        let pointer = module.underlying_type(*module.debug_parameters(function).first()?)?;
        let pointee = module.underlying_type(pointer.base).filter(|_| pointer.tag == Tag::Pointer)?;
        let mut element = pointee;
        for _ in 0..MAX_NESTING {
            if element.tag == Tag::Array && !element.is_vector() {
                element = module.underlying_type(element.base)?;
            }
        }
        Some((pointee.size_in_bits(module)? / 8, DataType::of_debug_type(module, element)))
    };
    let typed = function.parameters.first()?.pointee;
    declared().or_else(|| typed.map(|ty| (module.size_of(ty), data_type(module, ty, ""))))
}
