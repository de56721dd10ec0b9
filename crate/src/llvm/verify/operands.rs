//! The operands and result that each opcode may have.

use rustc_hash::FxHashSet;

use crate::llvm::fault::{Result, fault, require};
use crate::llvm::{
    BinaryOp, CastOp, ConstId, ConstantKind, Function, Module, Opcode, Operand, RmwOp, Type, TypeId,
};

/// A constant expression has no `function`.
pub fn check(
    module: &Module,
    function: Option<&Function>,
    opcode: &Opcode,
    ty: TypeId,
    operands: &[Operand],
) -> Result<()> {
    let checker = Checker { module, function };
    let type_of = |operand| checker.type_of(operand);
    let same = |operand, expected| module.expect_type(type_of(operand), expected);
    match (opcode, operands) {
        (Opcode::Binary { op, .. }, &[left, right]) => {
            let on_floats = matches!(
                op,
                BinaryOp::FAdd | BinaryOp::FSub | BinaryOp::FMul | BinaryOp::FDiv | BinaryOp::FRem
            );
            checker.lanes_of(if on_floats { Class::Float } else { Class::Integer }, ty)?;
            same(left, ty).and_then(|()| same(right, ty))
        }
        (Opcode::FloatNegate, &[value]) => checker.lanes_of(Class::Float, ty).and_then(|()| same(value, ty)),
        (Opcode::Freeze, &[value]) => same(value, ty),
        (Opcode::Cast(op), &[value]) => checker.cast(*op, type_of(value), ty),
        (Opcode::IntCompare(_) | Opcode::FloatCompare(..16), &[left, right]) => {
            let class = match opcode {
                Opcode::FloatCompare(_) => Class::Float,
                _ if module.address_space(type_of(left)).is_some() => Class::Pointer,
                _ => Class::Integer,
            };
            checker.lanes_of(class, type_of(left))?;
            checker.boolean(module.scalar(ty))?;
            checker.result(module.lanes(ty) == module.lanes(type_of(left)), ty)?;
            same(right, type_of(left))
        }
        (Opcode::Select, &[condition, if_true, if_false]) => {
            let condition = type_of(condition);
            checker.boolean(module.scalar(condition))?;
            let fits = module.lanes(condition).is_none_or(|lanes| module.lanes(ty) == Some(lanes));
            require!(fits, "`{}` cannot select in `{}`", module.type_name(condition), module.type_name(ty));
            same(if_true, ty).and_then(|()| same(if_false, ty))
        }
        (Opcode::Phi(_), values) => {
            expect_sized(module, ty)?;
            values.iter().try_for_each(|&value| same(value, ty))
        }
        (Opcode::Alloca { element, .. }, &[count]) => {
            expect_sized(module, *element)?;
            checker.scalar_of(Class::Integer, type_of(count))
        }
        (Opcode::Load { .. }, &[pointer]) => checker.access(pointer, ty),
        (Opcode::Store { .. }, &[value, pointer]) => checker.access(pointer, type_of(value)),
        (Opcode::GetElementPtr { element, .. }, [pointer, indices @ ..]) => {
            checker.address(*element, *pointer, indices, ty)
        }
        (Opcode::ExtractElement, &[vector, index]) => checker.lane(type_of(vector), ty, index),
        (Opcode::InsertElement, &[vector, element, index]) => {
            same(vector, ty).and_then(|()| checker.lane(ty, type_of(element), index))
        }
        (Opcode::ShuffleVector, &[left, right, mask]) => {
            same(right, type_of(left))?;
            module.expect_type(module.scalar(ty), module.scalar(type_of(left)))?;
            checker.result(module.lanes(ty) == module.lanes(type_of(mask)), ty)?;
            checker.shuffle_mask(mask, checker.vector(type_of(left))? * 2)
        }
        (Opcode::ExtractValue(path), &[aggregate]) if !path.is_empty() => {
            module.expect_type(module.member_at(type_of(aggregate), path)?, ty)
        }
        (Opcode::InsertValue(path), &[aggregate, member]) if !path.is_empty() => {
            same(aggregate, ty)?;
            same(member, module.member_at(ty, path)?)
        }
        (Opcode::AtomicRmw(op, _), &[pointer, value]) => {
            match op {
                RmwOp::Xchg => checker.scalar_of(checker.class(ty).unwrap_or(Class::Integer), ty)?,
                RmwOp::FAdd | RmwOp::FSub | RmwOp::FMax | RmwOp::FMin => {
                    checker.lanes_of(Class::Float, ty)?
                }
                _ => checker.scalar_of(Class::Integer, ty)?,
            }
            checker.access(pointer, ty).and_then(|()| same(value, ty))
        }
        (Opcode::CmpXchg(_), &[pointer, expected, new]) => {
            let ty = type_of(expected);
            checker.scalar_of(
                if module.address_space(ty).is_some() { Class::Pointer } else { Class::Integer },
                ty,
            )?;
            checker.access(pointer, ty).and_then(|()| same(new, ty))
        }
        (Opcode::Call { .. }, &[callee, ..]) => {
            require!(!matches!(module.types[ty], Type::Function { .. }), "a call cannot return a function");
            checker.scalar_of(Class::Pointer, type_of(callee))
        }
        (Opcode::Return, [] | [_]) => {
            let result = function.map_or(ty, |function| function.result);
            let given = operands.first().map_or(ty, |&value| type_of(value));
            require!(
                module.same_type(given, result),
                "the function returns `{}`, not `{}`",
                module.type_name(result),
                module.type_name(given)
            );
            Ok(())
        }
        (Opcode::Branch { .. }, &[condition]) => checker.boolean(type_of(condition)),
        (Opcode::Switch { cases, .. }, [selector, values @ ..]) if cases.len() == values.len() => {
            checker.switch(type_of(*selector), values)
        }
        (Opcode::Jump(_) | Opcode::Fence | Opcode::Unreachable, []) => Ok(()),
        _ => Err(fault!("an instruction has the wrong operands")),
    }
}

pub fn expect_sized(module: &Module, ty: TypeId) -> Result<()> {
    require!(module.is_sized(ty), "`{}` has no size", module.type_name(ty));
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Integer,
    Float,
    Pointer,
}

struct Checker<'m> {
    module: &'m Module<'m>,
    function: Option<&'m Function<'m>>,
}

impl Checker<'_> {
    fn type_of(&self, operand: Operand) -> TypeId {
        match (self.function, operand) {
            (Some(function), _) => self.module.type_of(function, operand),
            (None, Operand::Constant(constant)) => self.module.constants[constant].ty,
            (None, _) => unreachable!("the readers give constants only constant operands"),
        }
    }

    /// Of a scalar, or of a vector's lanes.
    fn class(&self, ty: TypeId) -> Option<Class> {
        match &self.module.types[self.module.scalar(ty)] {
            Type::Int(_) => Some(Class::Integer),
            Type::Pointer { .. } => Some(Class::Pointer),
            other => other.float_bits().map(|_| Class::Float),
        }
    }

    fn expect(&self, holds: bool, wanted: &str, ty: TypeId) -> Result<()> {
        require!(holds, "expected {wanted}, found a value of type `{}`", self.module.type_name(ty));
        Ok(())
    }

    fn result(&self, fits: bool, ty: TypeId) -> Result<()> {
        require!(fits, "these operands cannot give a result of type `{}`", self.module.type_name(ty));
        Ok(())
    }

    fn lanes_of(&self, class: Class, ty: TypeId) -> Result<()> {
        let wanted = match class {
            Class::Integer => "an integer",
            Class::Float => "a floating-point number",
            Class::Pointer => "a pointer",
        };
        self.expect(self.class(ty) == Some(class), wanted, ty)
    }

    fn scalar_of(&self, class: Class, ty: TypeId) -> Result<()> {
        self.lanes_of(class, ty)?;
        self.expect(self.module.lanes(ty).is_none(), "a scalar", ty)
    }

    fn boolean(&self, ty: TypeId) -> Result<()> {
        self.expect(matches!(self.module.types[ty], Type::Int(1)), "an `i1` condition", ty)
    }

    /// Returns the number of lanes.
    fn vector(&self, ty: TypeId) -> Result<u32> {
        let lanes = self.module.lanes(ty);
        self.expect(lanes.is_some(), "a vector", ty).map(|()| lanes.unwrap_or(0))
    }

    fn lane(&self, vector: TypeId, element: TypeId, index: Operand) -> Result<()> {
        self.vector(vector)?;
        self.module.expect_type(element, self.module.scalar(vector))?;
        self.scalar_of(Class::Integer, self.type_of(index))
    }

    fn access(&self, pointer: Operand, value: TypeId) -> Result<()> {
        self.scalar_of(Class::Pointer, self.type_of(pointer))?;
        expect_sized(self.module, value)
    }

    fn cast(&self, op: CastOp, from: TypeId, to: TypeId) -> Result<()> {
        use Class::*;
        let module = self.module;
        let [from_bits, to_bits] = [from, to].map(|ty| module.bits_of(&module.types[ty]));
        let same_space = module.address_space(from) == module.address_space(to);
        let lane_by_lane = module.lanes(from) == module.lanes(to);
        let valid = match (op, self.class(from), self.class(to)) {
            (CastOp::Bitcast, Some(Integer | Float), Some(Integer | Float)) => from_bits == to_bits,
            (CastOp::Bitcast, Some(Pointer), Some(Pointer)) => lane_by_lane && same_space,
            (CastOp::Bitcast, None, None) => from == to && matches!(module.types[to], Type::Target { .. }),
            _ if !lane_by_lane => false,
            (CastOp::Trunc, Some(Integer), Some(Integer)) | (CastOp::FpTrunc, Some(Float), Some(Float)) => {
                from_bits > to_bits
            }
            (CastOp::ZExt | CastOp::SExt, Some(Integer), Some(Integer))
            | (CastOp::FpExt, Some(Float), Some(Float)) => from_bits < to_bits,
            (CastOp::FpToUi | CastOp::FpToSi, Some(Float), Some(Integer))
            | (CastOp::UiToFp | CastOp::SiToFp, Some(Integer), Some(Float))
            | (CastOp::PtrToInt, Some(Pointer), Some(Integer))
            | (CastOp::IntToPtr, Some(Integer), Some(Pointer)) => true,
            (CastOp::AddrSpaceCast, Some(Pointer), Some(Pointer)) => !same_space,
            _ => false,
        };
        require!(valid, "this cast cannot turn `{}` into `{}`", module.type_name(from), module.type_name(to));
        Ok(())
    }

    fn address(
        &self,
        mut element: TypeId,
        pointer: Operand,
        indices: &[Operand],
        result: TypeId,
    ) -> Result<()> {
        let module = self.module;
        self.lanes_of(Class::Pointer, self.type_of(pointer))?;
        let lanes = [&pointer].into_iter().chain(indices).find_map(|&part| module.lanes(self.type_of(part)));
        let same_space = module.address_space(result) == module.address_space(self.type_of(pointer));
        self.result(same_space && module.lanes(result) == lanes, result)?;
        if !indices.is_empty() {
            expect_sized(module, element)?;
        }
        for (nth, &index) in indices.iter().enumerate() {
            let ty = self.type_of(index);
            self.lanes_of(Class::Integer, ty)?;
            let fits = module.lanes(ty).is_none_or(|lanes| module.lanes(result) == Some(lanes));
            self.expect(fits, "as many indices as pointers", ty)?;
            element = match module.types[element] {
                _ if nth == 0 => element,
                Type::Array { element, .. } | Type::Vector { element, .. } => element,
                Type::Struct { .. } => {
                    self.expect(
                        matches!(module.types[module.scalar(ty)], Type::Int(32)),
                        "an `i32` field index",
                        ty,
                    )?;
                    module.member(element, module.field_index(index)?)?
                }
                _ => return Err(fault!("`getelementptr` cannot index into `{}`", module.type_name(element))),
            };
        }
        Ok(())
    }

    fn shuffle_mask(&self, mask: Operand, limit: u32) -> Result<()> {
        let module = self.module;
        let ty = self.type_of(mask);
        self.vector(ty)?;
        self.expect(matches!(module.types[module.scalar(ty)], Type::Int(32)), "a mask of `i32` lanes", ty)?;
        let valid = matches!(mask, Operand::Constant(mask) if self.picks_below(mask, limit));
        require!(valid, "a shuffle's mask must be a constant with lanes below {limit}");
        Ok(())
    }

    fn picks_below(&self, mask: ConstId, limit: u32) -> bool {
        match &self.module.constants[mask].kind {
            ConstantKind::Undefined | ConstantKind::Zero => true,
            ConstantKind::Bits(lane) => *lane < limit.into(),
            ConstantKind::Data(bytes) => {
                bytes.as_chunks().0.iter().all(|&lane| u32::from_le_bytes(lane) < limit)
            }
            ConstantKind::Aggregate(lanes) => lanes.iter().all(|&lane| self.picks_below(lane, limit)),
            _ => false,
        }
    }

    fn switch(&self, selector: TypeId, values: &[Operand]) -> Result<()> {
        self.scalar_of(Class::Integer, selector)?;
        let mut seen = FxHashSet::default();
        for &value in values {
            self.module.expect_type(self.type_of(value), selector)?;
            let kind = match value {
                Operand::Constant(id) => Some(&self.module.constants[id].kind),
                _ => None,
            };
            match kind {
                Some(&ConstantKind::Bits(bits)) => {
                    require!(seen.insert(bits), "a switch has two cases for {bits}")
                }
                Some(ConstantKind::WideBits(_) | ConstantKind::Zero) => {}
                _ => return Err(fault!("a switch's cases must be constant numbers")),
            }
        }
        Ok(())
    }
}
