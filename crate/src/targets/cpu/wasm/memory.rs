//! Accesses of roots. None can leave its root: an offset into the frame is masked, and any other is compared with
//! the root's size, and leads to the frame's zeros or to its dump if it is too large.

use wasm_encoder::{BlockType, InstructionSink, MemArg};

use super::statement::Writer;
use super::{FRAME, at, value_type};
use crate::ir::*;
use crate::targets::cpu::frame::{self, DUMP, GROUP_ID, Place, ZEROS};

/// What has one local for the whole function.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Hoisted {
    /// The address of this offset in the frame.
    InFrame(u32),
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
            Hoisted::InFrame(offset) => _ = code.global_get(FRAME).i32_const(offset as i32).i32_add(),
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
                code.global_get(FRAME).i32_load(at(frame.objects[root].entry + 4));
                code.i32_const(bytes as i32 - 1).i32_sub().local_tee(local);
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
        let offset = self.push_address(root, ty, index, ZEROS);
        if ty.lanes != 3 {
            return load(&mut self.code(), ty, offset);
        }
        let address = self.spare_local(Type::I32);
        self.code().local_tee(address).local_get(address).v128_load64_splat(at(offset));
        self.code().v128_load32_lane(at(offset + 8), 2);
    }

    pub fn write_element(&mut self, root: Root, index: Value, value: Value) {
        let ty = self.ty(value);
        let offset = self.push_address(root, ty, index, DUMP);
        if ty.lanes == 3 {
            let address = self.spare_local(Type::I32);
            self.code().local_tee(address);
            self.push(value);
            self.code().v128_store32_lane(at(offset + 8), 2).local_get(address);
        }
        self.push(value);
        store(&mut self.code(), ty, offset);
    }

    /// Returns the bytes that the access must add to it. `stray` is where in the frame one outside its root goes.
    fn push_address(&mut self, root: Root, ty: Type, index: Value, stray: u32) -> u32 {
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
            self.push_hoisted(Hoisted::InFrame(0));
            push_offset(self);
            if self.function.possible_ones(index) << shift > mask.into() {
                self.code().i32_const(mask as i32).i32_and();
            }
            self.code().i32_add();
            return offset;
        }
        self.push_hoisted(Hoisted::Start(root));
        push_offset(self);
        self.code().i32_add();
        self.push_hoisted(Hoisted::InFrame(stray));
        push_offset(self);
        // As on a GPU, a read that only ends outside still gets the bytes within. The host leaves room for it.
        let is_read = stray == ZEROS;
        self.push_hoisted(Hoisted::Room(root, if is_read { 1 } else { ty.size() }));
        self.code().i32_lt_u().select();
        0
    }

    /// Sets the instruction's value, if it has one.
    pub fn atomic(&mut self, value: Value, root: Root, op: Atomic, args: &[Value]) {
        let ty = self.ty(if op == Atomic::Store { args[1] } else { value });
        let address = self.spare_local(Type::I32);
        let offset = self.push_address(root, ty, args[0], if op == Atomic::Load { ZEROS } else { DUMP });
        let is_contended =
            self.unit.options.is_concurrent && self.unit.program.roots[root].kind.space() == Space::Global;
        if is_contended {
            // WebAssembly traps on an atomic that is not aligned.
            self.code().i32_const(-(ty.size() as i32)).i32_and().local_set(address);
            return self.contended(value, ty, op, address, &args[1..]);
        }
        self.code().local_tee(address);
        if op != Atomic::Store {
            load(&mut self.code(), ty, offset);
            self.set(value);
            if op == Atomic::Load {
                return;
            }
            self.code().local_get(address);
        }
        self.push_updated(op, ty, value, &args[1..]);
        store(&mut self.code(), ty, offset);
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
            atomic(&mut self.code(), op, ty);
            if op != Atomic::Store {
                self.set(value);
            }
            return;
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
