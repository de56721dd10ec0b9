//! `rs_matrix2x2`, `3x3` and `4x4`: floats, column by column.

use super::{Base, Param, Signature, takes};
use crate::builtins::float::with_float;
use crate::builtins::{Call, Outcome, math};
use crate::ir::Semantics;
use crate::ir::{Builder, Op, Type, Value, Values};

/// Android takes a matrix with a smaller determinant to have no inverse.
const LEAST_DETERMINANT: f64 = 1e-6;

pub fn lower(signature: &Signature, call: &mut Call) -> Outcome {
    let name = signature.name.strip_prefix("rsMatrix")?;
    let order_of = |index: usize| match *signature.params.get(index)? {
        Param::Pointer { to: Base::Named(name), .. } => ["rs_matrix2x2", "rs_matrix3x3", "rs_matrix4x4"]
            .iter()
            .position(|&it| it == name)
            .map(|it| it + 2),
        _ => None,
    };
    let order = order_of(0)?;
    let args: Values = call.args.iter().map(|parts| parts[0]).collect();
    let b = &mut *call.b;
    let own = args[0];
    let one = |value| Some(Ok(Values::from_slice(&[value])));
    let place = |b: &mut Builder| {
        let column = b.index(own, args[1], 4 * order as u32);
        b.index(column, args[2], 4)
    };
    let result = match (name, order_of(1)) {
        ("Get", _) if takes(signature, "pnn") => {
            let place = place(b);
            return one(b.load(Type::F32, place, 4));
        }
        ("Set", _) if takes(signature, "pnnf") => {
            let place = place(b);
            b.store(place, args[3], 4);
            return Some(Ok(Values::new()));
        }
        ("Multiply", None) if takes(signature, "pv") && b.ty(args[1]).lane() == Type::F32 => {
            let matrix = Matrix::load(b, own, order);
            let vector = b.lanes(args[1]);
            return one(matrix.times(b, &vector));
        }
        ("Inverse" | "InverseTranspose", _) if args.len() == 1 => {
            let (mut inverse, exists) = Matrix::load(b, own, order).inverse(b);
            if name != "Inverse" {
                inverse = inverse.transposed();
            }
            b.when(exists, |b| inverse.store(b, own));
            return one(exists);
        }
        ("Transpose", _) => Matrix::load(b, own, order).transposed(),
        ("LoadIdentity", _) => Matrix::identity(b, order),
        ("Load", source) if takes(signature, "pp") => {
            let source = Matrix::load(b, args[1], source.unwrap_or(order));
            let identity = Matrix::identity(b, order);
            Matrix::new(order, |column, row| {
                *source.0.get(column).and_then(|it| it.get(row)).unwrap_or(&identity.0[column][row])
            })
        }
        ("Multiply", Some(_)) => Matrix::load(b, own, order).product(b, args[1]),
        ("LoadMultiply", _) if takes(signature, "ppp") => Matrix::load(b, args[1], order).product(b, args[2]),
        _ if order == 4 => {
            let transform = match name.trim_start_matches("Load") {
                "Scale" if takes(signature, "pfff") => Matrix::identity(b, 4).with(&args[1..], |axis| axis),
                "Translate" if takes(signature, "pfff") => Matrix::identity(b, 4).with(&args[1..], |_| 3),
                "Rotate" if takes(signature, "pffff") => {
                    Matrix::rotation(b, args[1], &args[2..], call.semantics)
                }
                _ => return None,
            };
            if name.starts_with("Load") {
                transform
            } else {
                Matrix::load(b, own, 4).applied_to(b, &transform)
            }
        }
        _ => return None,
    };
    result.store(b, own);
    Some(Ok(Values::new()))
}

/// The scalars of each column.
struct Matrix(Vec<Values>);

impl Matrix {
    fn new(order: usize, mut at: impl FnMut(usize, usize) -> Value) -> Self {
        Self((0..order).map(|column| (0..order).map(|row| at(column, row)).collect()).collect())
    }

    fn identity(b: &mut Builder, order: usize) -> Self {
        Self::new(order, |column, row| b.float(Type::F32, f64::from(column == row)))
    }

    fn load(b: &mut Builder, pointer: Value, order: usize) -> Self {
        Self::new(order, |column, row| {
            let place = b.offset(pointer, 4 * (column * order + row) as u32);
            b.load(Type::F32, place, 4)
        })
    }

    fn store(&self, b: &mut Builder, pointer: Value) {
        for (&value, offset) in self.0.iter().flatten().zip((0..).step_by(4)) {
            let place = b.offset(pointer, offset);
            b.store(place, value, 4);
        }
    }

    /// Puts one value in each of the first rows.
    fn with(mut self, values: &[Value], column_of: fn(usize) -> usize) -> Self {
        values.iter().enumerate().for_each(|(row, &value)| self.0[column_of(row)][row] = value);
        self
    }

    fn transposed(&self) -> Self {
        Self::new(self.0.len(), |column, row| self.0[row][column])
    }

    /// A short vector has a z of 0 and a w of 1.
    fn times(&self, b: &mut Builder, vector: &[Value]) -> Value {
        let mut sum = None;
        for (index, column) in
            self.0.iter().enumerate().filter(|&(index, _)| index < vector.len() || index == 3)
        {
            let mut term = b.construct(column);
            if let Some(&factor) = vector.get(index) {
                let factor = b.splat(factor, column.len() as u8);
                term = b.binary(Op::FMul, term, factor);
            }
            sum = Some(sum.map_or(term, |sum| b.binary(Op::FAdd, sum, term)));
        }
        sum.expect("a vector has a lane")
    }

    fn applied_to(&self, b: &mut Builder, right: &Self) -> Self {
        let column = |column: &Values| {
            let column = self.times(b, column);
            b.lanes(column)
        };
        Self(right.0.iter().map(column).collect())
    }

    fn product(&self, b: &mut Builder, right: Value) -> Self {
        let right = Self::load(b, right, self.0.len());
        self.applied_to(b, &right)
    }

    fn cofactor(&self, b: &mut Builder, column: usize, row: usize) -> Value {
        let skip = |index: usize, left_out: usize| index + usize::from(index >= left_out);
        let minor = Self::new(self.0.len() - 1, |x, y| self.0[skip(x, column)][skip(y, row)]).determinant(b);
        if (column + row).is_multiple_of(2) { minor } else { b.unary(Op::FNeg, minor) }
    }

    fn determinant(&self, b: &mut Builder) -> Value {
        if self.0.len() == 1 {
            return self.0[0][0];
        }
        let cofactors: Values = (0..self.0.len()).map(|row| self.cofactor(b, 0, row)).collect();
        let column = b.construct(&self.0[0]);
        let cofactors = b.construct(&cofactors);
        b.emit(Op::Dot, Type::F32, &[column, cofactors])
    }

    /// Also returns whether there is one.
    fn inverse(&self, b: &mut Builder) -> (Self, Value) {
        let determinant = self.determinant(b);
        let inverse = Self::new(self.0.len(), |column, row| {
            let cofactor = self.cofactor(b, row, column);
            b.binary(Op::FDiv, cofactor, determinant)
        });
        let size = b.unary(Op::FAbs, determinant);
        let is_singular = with_float(b, Op::FLt, size, LEAST_DETERMINANT);
        (inverse, b.not(is_singular))
    }

    /// By Rodrigues' formula.
    fn rotation(b: &mut Builder, degrees: Value, axis: &[Value], semantics: Semantics) -> Self {
        let angle = with_float(b, Op::FMul, degrees, std::f64::consts::PI / 180.0);
        let [sine, cosine] = ["sin", "cos"].map(|name| math::in_library(b, name, semantics, &[angle]));
        let vector = b.construct(axis);
        let square = b.emit(Op::Dot, Type::F32, &[vector, vector]);
        let length = b.unary(Op::Sqrt, square);
        let one = b.float(Type::F32, 1.0);
        let unit: Values = axis.iter().map(|&lane| b.binary(Op::FDiv, lane, length)).collect();
        let versine = b.binary(Op::FSub, one, cosine);
        let identity = Self::identity(b, 4);
        Self::new(4, |column, row| {
            if column == 3 || row == 3 {
                return identity.0[column][row];
            }
            let outer = b.binary(Op::FMul, unit[column], unit[row]);
            let along = b.binary(Op::FMul, outer, versine);
            let across =
                if column == row { cosine } else { b.binary(Op::FMul, unit[3 - column - row], sine) };
            b.binary(if column == (row + 1) % 3 { Op::FSub } else { Op::FAdd }, along, across)
        })
    }
}
