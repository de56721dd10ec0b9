//! Accesses of roots. None can leave its root: an offset into the frame is masked, and any other is compared with
//! the root's size. Past that, a read gives zero and a write is skipped.

use wasm_encoder::{BlockType, InstructionSink, MemArg};

use super::statement::Writer;
use super::{FRAME, at, value_type};
use crate::ir::*;
use crate::targets::cpu::frame::{self, GROUP_ID, Place};

/// What has one local for the whole function.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Hoisted {
    Frame,
    Input(Input, Type),
    Start(Root),
    /// How many offsets an access of this many bytes may have.
    Room(Root, u32),
    /// Holds nothing from one instruction to the next.
    Spare(Type),
}

impl Writer<'_> {
    pub fn push_hoisted(&mut self, what: Hoisted) {
        let local = self.hoist(what);
        self.code().local_get(local);
    }

    pub fn spare_local(&mut self, ty: Type) -> u32 {
        self.hoist(Hoisted::Spare(ty))
    }

    fn hoist(&mut self, what: Hoisted) -> u32 {
        if let Some(&local) = self.hoisted.get(&what) {
            return local;
        }
        let ty = if let Hoisted::Input(_, ty) | Hoisted::Spare(ty) = what { ty } else { Type::I32 };
        let local = self.locals.add(value_type(ty));
        self.hoisted.insert(what, local);
        let frame = self.unit.frame;
        let code = &mut InstructionSink::new(&mut self.prologue);
        match what {
            Hoisted::Spare(_) => return local,
            Hoisted::Frame => _ = code.global_get(FRAME),
            Hoisted::Input(input, ty) => {
                let offset = match input {
                    Input::GroupId => GROUP_ID,
                    Input::Field(index) => {
                        frame.uniform_offset + self.unit.program.fields[index as usize].offset
                    }
                    _ => unreachable!("{input:?} is computed or is in the uniform block"),
                };
                load(code.global_get(FRAME), if ty.is_vector() { ty.with_lanes(4) } else { ty }, offset);
            }
            Hoisted::Start(root) => _ = code.global_get(FRAME).i32_load(at(frame.objects[root].entry)),
            Hoisted::Room(root, bytes) => {
                let entry = frame.objects[root].entry;
                code.global_get(FRAME).i32_load(at(entry + 4)).global_get(FRAME).i32_load(at(entry + 8));
                code.i32_const(bytes as i32 - 1).i32_and().i32_sub().local_tee(local);
                code.i32_const(0).local_get(local).i32_const(0).i32_gt_s().select();
            }
        }
        code.local_set(local);
        local
    }

    pub fn length(&mut self, root: Root) {
        self.push_hoisted(Hoisted::Room(root, 1));
        let stride = self.unit.program.roots[root].usage.element.stride();
        self.code().i32_const(stride.ilog2() as i32).i32_shr_u();
    }

    pub fn read(&mut self, root: Root, ty: Type, index: Value) {
        // As on a GPU, a read that only ends outside still gets the bytes within. The host leaves room for it.
        self.access(root, index, 1, ty, &|writer, offset| {
            if ty.lanes != 3 {
                return load(&mut writer.code(), ty, offset);
            }
            let address = writer.spare_local(Type::I32);
            writer.code().local_tee(address).local_get(address).v128_load64_splat(at(offset));
            writer.code().v128_load32_lane(at(offset + 8), 2);
        });
    }

    pub fn write_element(&mut self, root: Root, index: Value, value: Value) {
        let ty = self.ty(value);
        self.access(root, index, ty.size(), Type::VOID, &|writer, offset| {
            if ty.lanes == 3 {
                let address = writer.spare_local(Type::I32);
                writer.code().local_tee(address);
                writer.push(value);
                writer.code().v128_store32_lane(at(offset + 8), 2).local_get(address);
            }
            writer.push(value);
            store(&mut writer.code(), ty, offset);
        });
    }

    /// `inside` runs if this many bytes lie within the root. It finds an address on the stack, is told the bytes to
    /// add to that, and leaves the result.
    fn access(
        &mut self,
        root: Root,
        index: Value,
        bytes: u32,
        result: Type,
        inside: &dyn Fn(&mut Self, u32),
    ) {
        let data = &self.unit.program.roots[root];
        let shift = data.usage.element.stride().ilog2();
        let push_offset = |writer: &mut Self| {
            writer.push(index);
            if shift > 0 {
                writer.code().i32_const(shift as i32).i32_shl();
            }
        };
        if let Place::Local { offset, .. } | Place::Private { offset, .. } =
            self.unit.frame.objects[root].place
        {
            let mask = frame::offset_mask(data);
            self.push_hoisted(Hoisted::Frame);
            push_offset(self);
            if self.function.possible_ones(index) << shift > mask.into() {
                self.code().i32_const(mask as i32).i32_and();
            }
            self.code().i32_add();
            return inside(self, offset);
        }
        // A branch that is always taken costs less than choosing an address.
        push_offset(self);
        self.push_hoisted(Hoisted::Room(root, bytes));
        let has_result = result != Type::VOID;
        let block = if has_result { BlockType::Result(value_type(result)) } else { BlockType::Empty };
        self.code().i32_lt_u().if_(block);
        self.push_hoisted(Hoisted::Start(root));
        push_offset(self);
        self.code().i32_add();
        inside(self, 0);
        if has_result {
            self.code().else_();
            self.constant(result, 0);
        }
        self.code().end();
    }

    pub fn atomic(&mut self, value: Value, root: Root, op: Atomic, args: &[Value]) {
        let ty = self.ty(if op == Atomic::Store { args[1] } else { value });
        let address = self.spare_local(Type::I32);
        let is_contended =
            self.unit.options.is_concurrent && self.unit.program.roots[root].kind.space() == Space::Global;
        self.access(root, args[0], ty.size(), self.ty(value), &|writer, offset| {
            if is_contended {
                // WebAssembly traps on an atomic that is not aligned.
                writer.code().i32_const(-(ty.size() as i32)).i32_and().local_set(address);
                return writer.contended(value, ty, op, address, &args[1..]);
            }
            if op == Atomic::Load {
                return load(&mut writer.code(), ty, offset);
            }
            if op != Atomic::Store {
                load(writer.code().local_tee(address).local_get(address), ty, offset);
                writer.set(value);
            }
            writer.push_updated(op, ty, value, &args[1..]);
            store(&mut writer.code(), ty, offset);
            if op != Atomic::Store {
                writer.push(value);
            }
        });
    }

    /// What an atomic leaves in place of `old`.
    fn push_updated(&mut self, op: Atomic, ty: Type, old: Value, operands: &[Value]) {
        match op.arithmetic() {
            Some(arithmetic) => self.scalar(arithmetic, ty, &[old, operands[0]]),
            None if op == Atomic::CompareExchange => {
                self.push(operands[1]);
                self.push(old);
                self.scalar(Op::Eq, Type::BOOL, &[old, operands[0]]);
                self.code().select();
            }
            None => self.push(operands[0]),
        }
    }

    fn contended(&mut self, value: Value, ty: Type, op: Atomic, address: u32, operands: &[Value]) {
        if !matches!(op, Atomic::UMin | Atomic::UMax | Atomic::SMin | Atomic::SMax) {
            self.code().local_get(address);
            operands.iter().for_each(|&operand| self.push(operand));
            return atomic(&mut self.code(), op, ty);
        }
        // WebAssembly lacks these four, so they are tried until no other thread comes between.
        atomic(self.code().loop_(BlockType::Empty).local_get(address), Atomic::Load, ty);
        self.set(value);
        self.code().local_get(address);
        self.push(value);
        self.push_updated(op, ty, value, operands);
        atomic(&mut self.code(), Atomic::CompareExchange, ty);
        self.push(value);
        self.apply(Op::Ne, ty);
        self.code().br_if(0).end();
        self.push(value);
    }
}

fn load(code: &mut InstructionSink, ty: Type, offset: u32) {
    let place = at(offset);
    match ty {
        Type::I8 => code.i32_load8_u(place),
        Type::I16 => code.i32_load16_u(place),
        Type::I32 => code.i32_load(place),
        Type::I64 => code.i64_load(place),
        Type::F32 => code.f32_load(place),
        Type::F64 => code.f64_load(place),
        Type { lanes: 2, .. } => code.v128_load64_splat(place),
        _ => code.v128_load(place),
    };
}

/// Of three lanes, only the first two.
fn store(code: &mut InstructionSink, ty: Type, offset: u32) {
    let place = at(offset);
    match ty {
        Type::I8 => code.i32_store8(place),
        Type::I16 => code.i32_store16(place),
        Type::I32 => code.i32_store(place),
        Type::I64 => code.i64_store(place),
        Type::F32 => code.f32_store(place),
        Type::F64 => code.f64_store(place),
        Type { lanes: 2 | 3, .. } => code.v128_store64_lane(place, 0),
        _ => code.v128_store(place),
    };
}

fn atomic(code: &mut InstructionSink, op: Atomic, ty: Type) {
    let place = MemArg { align: ty.size().ilog2(), ..at(0) };
    macro_rules! instruction {
        ($($op:ident => $narrow:ident | $wide:ident,)*) => {
            match op {
                $(Atomic::$op if ty == Type::I64 => code.$wide(place), Atomic::$op => code.$narrow(place),)*
                _ => unreachable!("{op:?} is no single instruction"),
            }
        };
    }
    instruction! {
        Load => i32_atomic_load | i64_atomic_load,
        Store => i32_atomic_store | i64_atomic_store,
        Exchange => i32_atomic_rmw_xchg | i64_atomic_rmw_xchg,
        CompareExchange => i32_atomic_rmw_cmpxchg | i64_atomic_rmw_cmpxchg,
        Add => i32_atomic_rmw_add | i64_atomic_rmw_add,
        Sub => i32_atomic_rmw_sub | i64_atomic_rmw_sub,
        And => i32_atomic_rmw_and | i64_atomic_rmw_and,
        Or => i32_atomic_rmw_or | i64_atomic_rmw_or,
        Xor => i32_atomic_rmw_xor | i64_atomic_rmw_xor,
    };
}
