//! Addresses, loads and stores.

use super::{AddressSpace, Lowerer};
use crate::builtins::atomic;
use crate::emit::{lanes_of, load_lanes, store_lanes};
use crate::ir::{Atomic, Op, Origin, Result, Type, Value, Values, align_at};
use crate::limits::MAX_OBJECT_SIZE;
use crate::llvm::{self, Operand, Order, TypeId};

impl Lowerer<'_, '_> {
    pub(super) fn alloca(&mut self, ty: TypeId, count: u64, site: Origin) -> Result<Value> {
        match self.module.size_of(ty).saturating_mul(count) {
            size @ ..=MAX_OBJECT_SIZE => {
                self.program.variable_names.insert(site, self.context.sources.name(site).to_owned());
                Ok(self.b.emit(Op::Alloca { size: size as u32, site }, Type::POINTER, &[]))
            }
            size => Err(self
                .b
                .error(format!("a private variable takes {size} bytes, and the limit is {MAX_OBJECT_SIZE}"))),
        }
    }

    /// One pointer for each lane of `ty`. A scalar operand stands for every lane.
    pub(super) fn element_pointers(
        &mut self,
        ty: TypeId,
        element: TypeId,
        operands: &[Operand],
        no_wrap: bool,
    ) -> Result<Values> {
        let mut pointers = self.parts(operands[0])?;
        pointers.resize(self.shape(ty)?.lanes as usize, pointers[0]);
        let mut walk = self.module.walk_indices(element);
        for &operand in &operands[1..] {
            let parts = self.parts(operand)?;
            let indices = lanes_of(&mut self.b, &parts);
            let step = walk.step(self.b.function.constant(indices[0]));
            let (stride, bytes) = step.ok_or_else(|| self.b.error("the index does not fit the type"))?;
            for (pointer, &index) in pointers.iter_mut().zip(indices.iter().cycle()) {
                let wraps = !no_wrap && self.b.ty(index).bits() <= 32 && !self.b[index].op.is_constant();
                *pointer = match stride as u32 {
                    0 => self.b.offset(*pointer, bytes as u32),
                    stride => self.b.emit(Op::PtrAdd { stride, wraps }, Type::POINTER, &[*pointer, index]),
                };
            }
        }
        Ok(pointers)
    }

    pub(super) fn load(
        &mut self,
        ty: TypeId,
        from: Operand,
        align: Option<u32>,
        order: Option<Order>,
        volatile: bool,
    ) -> Result<Values> {
        let pointer = self.scalar(from)?;
        let align = align.unwrap_or_else(|| self.module.align_of(ty));
        if let Some(order) =
            order.or((volatile && self.is_shared_word(ty, from, align)).then_some(Order::Relaxed))
        {
            let lane = self.shape(ty)?.lane;
            let value = atomic::in_order(&mut self.b, order, |b| atomic::load(b, lane, pointer))?;
            return Ok(Values::from_slice(&[value]));
        }
        if volatile {
            self.b.emit(Op::MarkVolatile, Type::VOID, &[pointer]);
        }
        let mut parts = Values::new();
        for (leaf, offset) in self.leaves(ty)? {
            let shape = self.shape(leaf)?;
            let place = self.b.offset(pointer, offset);
            if shape.lane == Type::POINTER {
                let stride = self.module.store_size_of(leaf) as u32 / shape.lanes;
                for lane in 0..shape.lanes {
                    let place = self.b.offset(place, lane * stride);
                    parts.push(self.b.load(Type::POINTER, place, align_at(align, offset + lane * stride)));
                }
            } else {
                parts.extend(load_lanes(&mut self.b, shape, place, align_at(align, offset)));
            }
        }
        Ok(parts)
    }

    pub(super) fn store(
        &mut self,
        value: Operand,
        to: Operand,
        align: Option<u32>,
        order: Option<Order>,
        volatile: bool,
    ) -> Result<Values> {
        let ty = self.type_of(value);
        let pointer = self.scalar(to)?;
        let align = align.unwrap_or_else(|| self.module.align_of(ty));
        if let Some(order) =
            order.or((volatile && self.is_shared_word(ty, to, align)).then_some(Order::Relaxed))
        {
            let value = self.scalar(value)?;
            atomic::in_order(&mut self.b, order, |b| atomic::apply(b, Atomic::Store, pointer, value))?;
            return Ok(Values::new());
        }
        if volatile {
            self.b.emit(Op::MarkVolatile, Type::VOID, &[pointer]);
        }
        let parts = self.parts(value)?;
        let mut rest = &parts[..];
        for (leaf, offset) in self.leaves(ty)? {
            let shape = self.shape(leaf)?;
            let own;
            (own, rest) = rest.split_at(if shape.whole().is_some() { 1 } else { shape.lanes as usize });
            if shape.lane != Type::POINTER {
                let place = self.b.offset(pointer, offset);
                store_lanes(&mut self.b, own, place, align_at(align, offset));
                continue;
            }
            // An address has 32 bits. In a wider pointer, the rest are zero.
            let zero = self.b.i32(0);
            let words = self.module.store_size_of(leaf) as usize / 4 / own.len();
            let padded = own
                .iter()
                .flat_map(|&lane| std::iter::once(lane).chain(std::iter::repeat_n(zero, words.max(1) - 1)));
            for (word, offset) in padded.zip((offset..).step_by(4)) {
                let place = self.b.offset(pointer, offset);
                self.b.store(place, word, align_at(align, offset));
            }
        }
        Ok(Values::new())
    }

    /// Code that marks a shared word `volatile` expects to see other work-items' writes, as atomics do.
    fn is_shared_word(&self, ty: TypeId, pointer: Operand, align: u32) -> bool {
        let is_word = matches!(self.module.types[ty], llvm::Type::Int(32) | llvm::Type::Float) && align >= 4;
        let llvm::Type::Pointer { address_space, .. } = self.module.types[self.type_of(pointer)] else {
            return false;
        };
        let space = (self.language.address_space)(address_space);
        is_word && matches!(space, Some(AddressSpace::Global | AddressSpace::Local | AddressSpace::Generic))
    }
}
