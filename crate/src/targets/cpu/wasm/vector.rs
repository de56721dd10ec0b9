//! Arithmetic on vectors: with WebAssembly's SIMD where it has the operation, and lane by lane where not.

use super::statement::Writer;
use crate::ir::*;
use crate::structure::Tree;

/// The one vector that all lanes of a `Construct` are taken from, if it cannot have changed since.
pub fn swizzled(function: &Function, tree: &Tree, value: Value) -> Option<Value> {
    let source_of = |&lane: &Value| {
        let is_extract = matches!(function[lane].op, Op::Extract(_)) && !tree.variables.contains(lane);
        is_extract.then(|| function[lane].args[0])
    };
    let lanes = Some(&function[value]).filter(|inst| inst.op == Op::Construct).map(|inst| &inst.args)?;
    let source = source_of(&lanes[0]).filter(|&source| !tree.variables.contains(source))?;
    lanes.iter().all(|lane| source_of(lane) == Some(source)).then_some(source)
}

impl Writer<'_> {
    /// For an instruction whose result or operand is a vector.
    pub fn vector(&mut self, value: Value) {
        let Inst { op, ty, ref args, .. } = self.function[value];
        let from = self.ty(args[0]);
        match op {
            Op::Extract(lane) => self.push_lane(args[0], lane),
            Op::Construct => self.construct(value),
            Op::Bitcast => self.bitcast(args[0], ty),
            Op::Dot => self.dot(args[0], args[1]),
            Op::Select if !from.is_vector() => self.scalar(op, ty, args),
            Op::Select => {
                [args[1], args[2], args[0]].into_iter().for_each(|arg| self.push(arg));
                self.code().v128_bitselect();
            }
            Op::MulAdd | Op::Fma => {
                args[..2].iter().for_each(|&arg| self.push(arg));
                self.code().f32x4_mul();
                self.push(args[2]);
                self.code().f32x4_add();
            }
            Op::Shl | Op::LShr | Op::AShr if !ty.is_bool() && self.function.constant(args[1]).is_some() => {
                self.push(args[0]);
                self.push_lane(args[1], 0);
                let code = &mut self.code();
                match op {
                    Op::Shl => code.i32x4_shl(),
                    Op::LShr => code.i32x4_shr_u(),
                    _ => code.i32x4_shr_s(),
                };
            }
            _ if self.try_simd(op, from, args) => {}
            _ => self.build_lanes(ty, &|writer, lane| {
                writer.lane = Some(lane);
                writer.scalar(op, ty.lane(), args);
                writer.lane = None;
            }),
        }
    }

    /// Writes nothing unless it returns true.
    fn try_simd(&mut self, op: Op, from: Type, args: &[Value]) -> bool {
        use Op::*;
        let start = self.body.len();
        args.iter().for_each(|&arg| self.push(arg));
        let code = &mut self.code();
        match op {
            And => code.v128_and(),
            Or => code.v128_or(),
            Xor => code.v128_xor(),
            Not => code.v128_not(),
            Eq => code.i32x4_eq(),
            Ne => code.i32x4_ne(),
            ZExt => code.i32_const(31).i32x4_shr_u(),
            SExt => code,
            Trunc => code.i32_const(31).i32x4_shl().i32_const(31).i32x4_shr_s(),
            Add if !from.is_bool() => code.i32x4_add(),
            Sub if !from.is_bool() => code.i32x4_sub(),
            Mul if !from.is_bool() => code.i32x4_mul(),
            UMin => code.i32x4_min_u(),
            UMax => code.i32x4_max_u(),
            SMin => code.i32x4_min_s(),
            SMax => code.i32x4_max_s(),
            ULt => code.i32x4_lt_u(),
            ULe => code.i32x4_le_u(),
            SLt => code.i32x4_lt_s(),
            SLe => code.i32x4_le_s(),
            FEq => code.f32x4_eq(),
            FLt => code.f32x4_lt(),
            FLe => code.f32x4_le(),
            FAdd => code.f32x4_add(),
            FSub => code.f32x4_sub(),
            FMul => code.f32x4_mul(),
            FDiv => code.f32x4_div(),
            FNeg => code.f32x4_neg(),
            FAbs => code.f32x4_abs(),
            FMin => code.f32x4_pmin(),
            FMax => code.f32x4_pmax(),
            Floor => code.f32x4_floor(),
            Ceil => code.f32x4_ceil(),
            FTrunc => code.f32x4_trunc(),
            Rint => code.f32x4_nearest(),
            Sqrt => code.f32x4_sqrt(),
            FloatToUnsigned => code.i32x4_trunc_sat_f32x4_u(),
            FloatToSigned => code.i32x4_trunc_sat_f32x4_s(),
            UnsignedToFloat => code.f32x4_convert_i32x4_u(),
            SignedToFloat => code.f32x4_convert_i32x4_s(),
            _ => {
                self.body.truncate(start);
                return false;
            }
        };
        true
    }

    pub fn push_lane(&mut self, vector: Value, lane: u8) {
        let Inst { op, ty, ref args, .. } = self.function[vector];
        if op == Op::ConstVector {
            return self.push(args[usize::from(lane)]);
        }
        let current = self.lane.take();
        self.push(vector);
        self.lane = current;
        let code = &mut self.code();
        match ty.scalar {
            Scalar::Float(_) => code.f32x4_extract_lane(lane),
            Scalar::Int(1) => code.i32x4_extract_lane(lane).i32_const(1).i32_and(),
            _ => code.i32x4_extract_lane(lane),
        };
    }

    fn construct(&mut self, value: Value) {
        let function = self.function;
        let Inst { ty, ref args, .. } = function[value];
        if let Some(source) = swizzled(function, self.tree, value) {
            let byte = |index: usize| match function[args[index / 4 % args.len()]].op {
                Op::Extract(lane) => 4 * lane + index as u8 % 4,
                _ => unreachable!("all lanes are extracted"),
            };
            self.push(source);
            self.push(source);
            self.code().i8x16_shuffle(std::array::from_fn(byte));
        } else {
            let is_splat = args.iter().all(|&lane| lane == args[0]);
            let ty = if is_splat { ty.lane() } else { ty };
            self.build_lanes(ty, &|writer, lane| writer.push(args[usize::from(lane)]));
        }
    }

    /// The first lane also fills those that the type does not have.
    fn build_lanes(&mut self, ty: Type, push_lane: &dyn Fn(&mut Self, u8)) {
        for lane in 0..ty.lanes {
            push_lane(self, lane);
            let code = &mut self.code();
            match (lane, ty.is_float()) {
                (0, true) => code.f32x4_splat(),
                (0, false) => code.i32x4_splat(),
                (_, true) => code.f32x4_replace_lane(lane),
                (_, false) => code.i32x4_replace_lane(lane),
            };
        }
        if ty.is_bool() {
            self.code().i32x4_neg();
        }
    }

    /// Between two vectors, or between two lanes and a 64-bit scalar.
    fn bitcast(&mut self, value: Value, to: Type) {
        let from = self.ty(value);
        self.push(value);
        let code = &mut self.code();
        match (from, to) {
            (Type::I64, _) => code.i64x2_splat(),
            (Type::F64, _) => code.f64x2_splat(),
            (_, Type::I64) => code.i64x2_extract_lane(0),
            (_, Type::F64) => code.f64x2_extract_lane(0),
            _ => code,
        };
    }

    fn dot(&mut self, x: Value, y: Value) {
        let ty = self.ty(x);
        let products = self.spare_local(ty);
        self.push(x);
        self.push(y);
        self.code().f32x4_mul().local_tee(products).f32x4_extract_lane(0);
        for lane in 1..ty.lanes {
            self.code().local_get(products).f32x4_extract_lane(lane).f32_add();
        }
    }
}
