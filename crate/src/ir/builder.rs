//! Makes instructions, folding each as it comes, and rewrites functions with them.

use std::ops::Index;

use super::*;

/// Appends to one block of a function.
pub struct Builder<'f> {
    pub function: &'f mut Function,
    pub block: Block,
    /// Given to each new instruction.
    pub origin: Origin,
}

macro_rules! binary_shorthands {
    ($($name:ident => $op:ident),*) => {$(
        pub fn $name(&mut self, a: Value, b: Value) -> Value {
            self.binary(Op::$op, a, b)
        }
    )*};
}

impl<'f> Builder<'f> {
    pub fn new(function: &'f mut Function) -> Self {
        Self { function, block: Function::ENTRY, origin: Origin::NONE }
    }

    /// Gives the value of this operation, which is a new instruction only if nothing simpler is known.
    pub fn emit(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        self.fold(op, ty, args, false).unwrap_or_else(|| self.place(op, ty, args))
    }

    pub(super) fn place(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        let value = self.function.add_value(op, ty, args, self.origin);
        self.function[self.block].insts.push(value);
        value
    }

    /// Like `binary`, for a product or shift whose signed result is known to be exact.
    pub fn binary_no_wrap(&mut self, op: Op, a: Value, b: Value) -> Value {
        let ty = self.ty(a);
        self.fold(op, ty, &[a, b], true).unwrap_or_else(|| {
            let value = self.place(op, ty, &[a, b]);
            self.function[value].no_wrap = true;
            value
        })
    }

    pub fn ty(&self, value: Value) -> Type {
        self[value].ty
    }

    pub fn error(&self, message: impl Into<String>) -> Error {
        Error::new(self.origin, message)
    }

    /// These bits in every lane.
    pub fn constant(&mut self, ty: Type, bits: u64) -> Value {
        let lane = self.function.floating(Op::Const(bits & mask(ty.bits())), ty.lane(), &[]);
        self.splat(lane, ty.lanes)
    }

    pub fn i32(&mut self, number: u32) -> Value {
        self.constant(Type::I32, number.into())
    }

    pub fn bool(&mut self, truth: bool) -> Value {
        self.constant(Type::BOOL, truth.into())
    }

    pub fn float(&mut self, ty: Type, number: f64) -> Value {
        self.constant(ty, fold::float_bits(ty, number))
    }

    pub fn undef(&mut self, ty: Type) -> Value {
        self.function.floating(Op::Undef, ty, &[])
    }

    pub fn input(&mut self, input: Input, ty: Type) -> Value {
        self.function.floating(Op::Input(input), ty, &[])
    }

    pub fn unary(&mut self, op: Op, a: Value) -> Value {
        self.emit(op, self.ty(a), &[a])
    }

    pub fn binary(&mut self, op: Op, a: Value, b: Value) -> Value {
        let ty = self.ty(a);
        self.emit(op, if op.is_comparison() { Type::BOOL.with_lanes(ty.lanes) } else { ty }, &[a, b])
    }

    /// With a constant of the same type on the right.
    pub fn with(&mut self, op: Op, a: Value, bits: u64) -> Value {
        let b = self.constant(self.ty(a), bits);
        self.binary(op, a, b)
    }

    binary_shorthands!(add => Add, sub => Sub, mul => Mul, and => And, or => Or, xor => Xor);

    pub fn not(&mut self, a: Value) -> Value {
        self.unary(Op::Not, a)
    }

    pub fn negate(&mut self, a: Value) -> Value {
        let zero = self.constant(self.ty(a), 0);
        self.sub(zero, a)
    }

    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.emit(Op::Select, self.ty(if_true), &[condition, if_true, if_false])
    }

    /// Converts each lane to this scalar type.
    pub fn convert(&mut self, op: Op, a: Value, lane: Type) -> Value {
        self.emit(op, lane.with_lanes(self.ty(a).lanes), &[a])
    }

    /// Truncates or extends each lane.
    pub fn resize(&mut self, a: Value, bits: u32, signed: bool) -> Value {
        let extend = if signed { Op::SExt } else { Op::ZExt };
        self.convert(if bits < self.ty(a).bits() { Op::Trunc } else { extend }, a, Type::int(bits))
    }

    /// The same bits as a type of the same size. A pointer's bits are its address.
    pub fn reinterpret(&mut self, a: Value, ty: Type) -> Value {
        match (self.ty(a) == Type::POINTER, ty == Type::POINTER) {
            (true, true) => a,
            (true, false) => {
                let address = self.emit(Op::PtrToInt, Type::I32, &[a]);
                self.reinterpret(address, ty)
            }
            (false, true) => {
                let address = self.reinterpret(a, Type::I32);
                self.emit(Op::IntToPtr, ty, &[address])
            }
            (false, false) => self.emit(Op::Bitcast, ty, &[a]),
        }
    }

    pub fn bits_of(&mut self, a: Value) -> Value {
        self.reinterpret(a, self.ty(a).as_int())
    }

    /// Reads a scalar from bit `start` on, out of scalars laid end to end. Bits past their end are zero.
    pub fn slice_bits(&mut self, pieces: &[Value], start: u32, ty: Type) -> Value {
        let end = start + ty.bits();
        let mut result = self.constant(ty.as_int(), 0);
        let mut position = 0;
        for &piece in pieces {
            let next = position + self.ty(piece).bits();
            if (position, next) == (start, end) {
                return self.reinterpret(piece, ty);
            }
            if position < end && next > start {
                let bits = self.bits_of(piece);
                let bits = self.with(Op::LShr, bits, start.saturating_sub(position).into());
                let bits = self.resize(bits, ty.bits(), false);
                let bits = self.with(Op::Shl, bits, position.saturating_sub(start).into());
                result = self.or(result, bits);
            }
            position = next;
        }
        self.reinterpret(result, ty)
    }

    /// A vector of these lanes, or the one scalar.
    pub fn construct(&mut self, lanes: &[Value]) -> Value {
        match *lanes {
            [only] => only,
            _ => self.emit(Op::Construct, self.ty(lanes[0]).with_lanes(lanes.len() as u8), lanes),
        }
    }

    pub fn splat(&mut self, scalar: Value, lanes: u8) -> Value {
        if lanes == 1 { scalar } else { self.construct(&Values::from_elem(scalar, lanes.into())) }
    }

    pub fn extract(&mut self, a: Value, lane: u8) -> Value {
        let ty = self.ty(a);
        if ty.is_vector() { self.emit(Op::Extract(lane), ty.lane(), &[a]) } else { a }
    }

    pub fn lanes(&mut self, a: Value) -> Values {
        (0..self.ty(a).lanes).map(|lane| self.extract(a, lane)).collect()
    }

    pub fn address(&mut self, root: Root) -> Value {
        self.emit(Op::Address(root), Type::POINTER, &[])
    }

    /// Private memory that no variable of the source stands for.
    pub fn temporary(&mut self, size: u32) -> Value {
        self.emit(Op::Alloca { size, site: Origin::NONE }, Type::POINTER, &[])
    }

    /// Advances a pointer by a signed index of any width.
    pub fn index(&mut self, pointer: Value, index: Value, stride: u32) -> Value {
        self.emit(Op::PtrAdd { stride, wraps: false }, Type::POINTER, &[pointer, index])
    }

    pub fn offset(&mut self, pointer: Value, bytes: u32) -> Value {
        let bytes = self.i32(bytes);
        self.index(pointer, bytes, 1)
    }

    pub fn load(&mut self, ty: Type, pointer: Value, align: u32) -> Value {
        self.place(Op::Load { align }, ty, &[pointer])
    }

    pub fn store(&mut self, pointer: Value, value: Value, align: u32) -> Value {
        self.place(Op::Store { align }, Type::VOID, &[pointer, value])
    }

    pub fn query(&mut self, query: Query, dimension: u8) -> Value {
        self.emit(Op::WorkItem(query, dimension), Type::I32, &[])
    }

    /// Ends the current block. A branch whose way is known becomes a jump.
    pub fn terminate(&mut self, mut terminator: Terminator) {
        terminator.map_uses(|value| self.function.resolve(value));
        self.function[self.block].terminator = self.fold_terminator(terminator);
    }

    /// Runs `body` only if the condition holds, and goes on after it.
    pub fn when(&mut self, condition: Value, body: impl FnOnce(&mut Self)) {
        let inside = self.function.add_block();
        let after = self.function.add_block();
        self.terminate(Terminator::Branch(condition, [Edge::new(inside, &[]), Edge::new(after, &[])]));
        self.block = inside;
        body(self);
        self.terminate(Terminator::jump(after, &[]));
        self.block = after;
    }

    /// Leaves a function that has no result if the condition holds, and goes on otherwise.
    pub fn return_if(&mut self, condition: Value) {
        let [exit, onward] = self.function.add_blocks();
        self.function[exit].terminator = Terminator::Return(Values::new());
        self.terminate(Terminator::Branch(condition, [Edge::new(exit, &[]), Edge::new(onward, &[])]));
        self.block = onward;
    }

    /// Runs `body` for the unsigned `i32` counter `start`, `start + step` and so on, while below `end`.
    pub fn count(&mut self, start: Value, end: Value, step: Value, body: impl FnOnce(&mut Self, Value)) {
        let [header, inside, after] = self.function.add_blocks();
        let counter = self.function.add_param(header, Type::I32, Origin::NONE);
        self.terminate(Terminator::jump(header, &[start]));
        self.block = header;
        let more = self.binary(Op::ULt, counter, end);
        self.terminate(Terminator::Branch(more, [Edge::new(inside, &[]), Edge::new(after, &[])]));
        self.block = inside;
        body(self, counter);
        let next = self.add(counter, step);
        self.terminate(Terminator::jump(header, &[next]));
        self.block = after;
    }

    /// Like `count` from zero, for a body that turns these values into those of the next round. Returns the last.
    pub fn accumulate(
        &mut self,
        end: Value,
        first: &[Value],
        body: impl FnOnce(&mut Self, Value, &[Value]) -> Values,
    ) -> Values {
        let [header, inside, after] = self.function.add_blocks();
        let add_param =
            |&value: &Value| self.function.add_param(header, self.function[value].ty, Origin::NONE);
        let carried: Values = first.iter().map(add_param).collect();
        let counter = self.function.add_param(header, Type::I32, Origin::NONE);
        let zero = self.i32(0);
        self.terminate(Terminator::jump(header, &[first, &[zero]].concat()));
        self.block = header;
        let more = self.binary(Op::ULt, counter, end);
        self.terminate(Terminator::Branch(more, [Edge::new(inside, &[]), Edge::new(after, &[])]));
        self.block = inside;
        let mut next = body(self, counter, &carried);
        next.push(self.with(Op::Add, counter, 1));
        self.terminate(Terminator::jump(header, &next));
        self.block = after;
        carried
    }

    /// Empties a block and goes on there. The caller puts back what it wants to keep.
    pub fn reopen(&mut self, block: Block) -> (Vec<Value>, Terminator) {
        self.block = block;
        let data = &mut self.function[block];
        let room = Vec::with_capacity(data.insts.len());
        (std::mem::replace(&mut data.insts, room), std::mem::take(&mut data.terminator))
    }

    /// Points an instruction at what its operands were replaced by, and says whether any was.
    pub fn resolve_operands(&mut self, value: Value) -> bool {
        let mut changed = false;
        for index in 0..self[value].args.len() {
            let old = self[value].args[index];
            if self[old].op == Op::Alias {
                self.function[value].args[index] = self.function.resolve(old);
                changed = true;
            }
        }
        changed
    }

    /// Puts an instruction of a reopened block back, or something simpler if its operands have changed.
    /// Returns whether it is still itself.
    pub fn keep(&mut self, value: Value) -> bool {
        if self.resolve_operands(value) {
            let Inst { op, ty, args, origin, no_wrap } = self[value].clone();
            self.origin = origin;
            if let Some(simpler) = self.fold(op, ty, &args, no_wrap) {
                self.function.replace(value, simpler);
                return false;
            }
        }
        self.function[self.block].insts.push(value);
        true
    }

    /// The operands of an instruction that is being rewritten, as they now are.
    pub fn operands(&self, value: Value) -> Values {
        self[value].args.iter().map(|&arg| self.function.resolve(arg)).collect()
    }
}

impl Function {
    /// Offers each instruction to `replace`, definitions before uses. It may build a replacement, with
    /// control flow if it needs to; the instruction's own `args` still name its old operands.
    pub fn rewrite(&mut self, mut replace: impl FnMut(&mut Builder, Value) -> Option<Value>) {
        let outcome = self.try_rewrite(&mut |b, value| Ok(replace(b, value)));
        debug_assert!(outcome.is_ok());
    }

    pub fn try_rewrite(
        &mut self,
        replace: &mut dyn FnMut(&mut Builder, Value) -> Result<Option<Value>>,
    ) -> Result<()> {
        let order = self.reverse_postorder();
        let mut b = Builder::new(self);
        for block in order {
            let (insts, terminator) = b.reopen(block);
            for value in insts {
                b.origin = b[value].origin;
                match replace(&mut b, value)? {
                    Some(new) => b.function.replace(value, new),
                    None => _ = b.keep(value),
                }
            }
            b.terminate(terminator);
        }
        Ok(())
    }
}

impl Index<Value> for Builder<'_> {
    type Output = Inst;

    fn index(&self, value: Value) -> &Inst {
        &self.function[value]
    }
}
