//! Computes integers of widths that the target lacks in 32-bit *limbs*, lowest first.
//!
//! Such a value becomes a vector of its limbs, with the unused bits of the last one zero. Each operation
//! takes its operands apart and puts its result together, and folding cancels the two. So a limb that
//! nothing needs is dead code, which is how 64-bit index arithmetic narrows to 32 bits.

use cranelift_entity::{EntityRef, SecondaryMap};
use rustc_hash::FxHashSet;

use super::retype::retype;
use crate::ir::*;
use crate::simplify;
use crate::target::Target;

const PAIR: Type = Type::I32.with_lanes(2);

pub fn split_integers(program: &mut Program, target: &Target) -> Result<()> {
    for func in program.live_funcs() {
        let function = &mut program.functions[func];
        let as_limbs =
            |ty: Type| if target.has(ty) { ty } else { Type::I32.with_lanes(ty.bits().div_ceil(32) as u8) };
        let constant = |b: &mut Builder, ty: Type, bits: u64| {
            let limb = |index: u32| b.i32(bits.checked_shr(32 * index).unwrap_or(0) as u32);
            let limbs: Values = (0..ty.bits().div_ceil(32)).map(limb).collect();
            b.construct(&limbs)
        };
        let is_wide_arithmetic =
            |inst: &&Inst| matches!(inst.op, Op::Add | Op::Sub | Op::Mul) && inst.ty.bits() > 32;
        let wide_origins: FxHashSet<Origin> =
            function.values.values().filter(is_wide_arithmetic).map(|inst| inst.origin).collect();
        let Some(old_types) = retype(function, as_limbs, constant) else { continue };
        let splitter = Splitter { old_types, target };
        function.try_rewrite(&mut |b, value| {
            let before = b.function.values.len();
            let split = splitter.split(b, value);
            program.budget.spend(b.function.values.len() - before, b.origin).map(|()| split)
        })?;
        split_params(function, |param| !target.has(splitter.old_types[param.index()]));
        simplify::clean_up(program, func);

        // What is left of mere index arithmetic is not worth telling the user.
        let is_wide = |origin: &Origin| *origin != Origin::NONE && wide_origins.contains(origin);
        let carries = program.functions[func]
            .instructions()
            .filter(|(_, inst)| matches!(inst.op, Op::UMulHi | Op::ULt));
        let first_carry = carries.map(|(_, inst)| inst.origin).find(is_wide);
        if let Some(origin) = first_carry {
            program.note_emulation(Emulation::WideIntegers, origin);
        }
    }
    Ok(())
}

struct Splitter<'t> {
    old_types: Vec<Type>,
    target: &'t Target,
}

impl Splitter<'_> {
    fn old_type(&self, value: Value) -> Type {
        self.old_types[value.index()]
    }

    fn split(&self, b: &mut Builder, value: Value) -> Option<Value> {
        use Op::*;
        let op = b[value].op;
        let ty = self.old_type(value);
        let args = b[value].args.clone();
        let is_legal = self.target.has(ty) && args.iter().all(|&arg| self.target.has(self.old_type(arg)));
        if is_legal || matches!(op, Call(_)) {
            return None;
        }
        let signed = matches!(op, SDiv | SRem | AShr | SMin | SMax | SLt | SLe | SExt);
        if op == Select {
            let pairs = self.limbs(b, args[1], false).into_iter().zip(self.limbs(b, args[2], false));
            let condition = b.function.resolve(args[0]);
            let limbs: Values =
                pairs.map(|(if_true, if_false)| b.select(condition, if_true, if_false)).collect();
            return Some(b.construct(&limbs));
        }
        let mut x = self.limbs(b, args[0], signed);
        let y = args.get(1).map_or_else(Values::new, |&arg| self.limbs(b, arg, signed && op != AShr));
        let limbs = match op {
            Trunc | ZExt | SExt | Bitcast => {
                let fill = filler(b, &x, signed);
                x.resize(ty.bits().div_ceil(32) as usize, fill);
                x
            }
            _ if op.is_comparison() => return Some(compare(b, op, &x, &y)),
            Not => x.iter().map(|&limb| b.not(limb)).collect(),
            _ if x.len() == 1 || matches!(op, And | Or | Xor) => {
                x.iter().zip(&y).map(|(&x, &y)| b.binary(op, x, y)).collect()
            }
            Add | Sub => add(b, op, &x, &y),
            Mul => multiply(b, &x, &y),
            Shl | LShr | AShr => shift(b, op, x, y[0]),
            UMin | UMax | SMin | SMax => {
                let is_less = compare(b, if signed { SLt } else { ULt }, &x, &y);
                let (if_less, otherwise) = if matches!(op, UMin | SMin) { (x, y) } else { (y, x) };
                if_less
                    .into_iter()
                    .zip(otherwise)
                    .map(|(first, second)| b.select(is_less, first, second))
                    .collect()
            }
            _ => unreachable!("{op:?} on {ty} is emulated earlier"),
        };
        Some(self.assemble(b, limbs, ty))
    }

    /// The limbs of any scalar, with its sign copied through the last one if `signed`. A target that has halves
    /// but no shorts gets at their bits by way of floats.
    fn limbs(&self, b: &mut Builder, old: Value, signed: bool) -> Values {
        let ty = self.old_type(old);
        let value = b.function.resolve(old);
        if !self.target.has(ty) {
            let mut limbs = b.lanes(value);
            let spare = ty.bits().next_multiple_of(32) - ty.bits();
            let top = limbs.len() - 1;
            if signed {
                let raised = b.with(Op::Shl, limbs[top], spare.into());
                limbs[top] = b.with(Op::AShr, raised, spare.into());
            }
            return limbs;
        }
        if ty == Type::F16 {
            let single = b.convert(Op::FloatResize, value, Type::F32);
            return Values::from_slice(&[b.emit(Op::PackHalf, Type::I32, &[single])]);
        }
        let whole =
            if ty.bits() == 64 { b.emit(Op::Bitcast, PAIR, &[value]) } else { b.resize(value, 32, signed) };
        b.lanes(whole)
    }

    fn assemble(&self, b: &mut Builder, mut limbs: Values, ty: Type) -> Value {
        if !self.target.has(ty) {
            let top = limbs.len() - 1;
            limbs[top] = b.with(Op::And, limbs[top], mask(ty.bits() - 32 * top as u32));
            return b.construct(&limbs);
        }
        let whole = b.construct(&limbs);
        if ty == Type::F16 {
            let single = b.emit(Op::UnpackHalf, Type::F32, &[whole]);
            return b.convert(Op::FloatResize, single, ty);
        }
        if ty.bits() == 64 { b.emit(Op::Bitcast, ty, &[whole]) } else { b.resize(whole, ty.bits(), false) }
    }
}

/// What lies above the last limb.
fn filler(b: &mut Builder, limbs: &[Value], signed: bool) -> Value {
    if signed { b.with(Op::AShr, limbs[limbs.len() - 1], 31) } else { b.i32(0) }
}

/// Adds or subtracts.
fn add(b: &mut Builder, op: Op, x: &[Value], y: &[Value]) -> Values {
    let step = |b: &mut Builder, x: Value, y: Value| {
        let result = b.binary(op, x, y);
        (result, if op == Op::Add { b.binary(Op::ULt, result, x) } else { b.binary(Op::ULt, x, y) })
    };
    let mut carry = b.i32(0);
    let limb = |(&x, &y)| {
        let (partial, first) = step(b, x, y);
        let (total, second) = step(b, partial, carry);
        let either = b.or(first, second);
        carry = b.resize(either, 32, false);
        total
    };
    x.iter().zip(y).map(limb).collect()
}

fn multiply(b: &mut Builder, x: &[Value], y: &[Value]) -> Values {
    let zero = b.i32(0);
    let mut total = Values::from_elem(zero, x.len());
    for (row, &factor) in y.iter().enumerate() {
        for (op, start) in [(Op::Mul, row), (Op::UMulHi, row + 1)] {
            let product =
                |index: usize| index.checked_sub(start).map_or(zero, |limb| b.binary(op, x[limb], factor));
            let products: Values = (0..x.len()).map(product).collect();
            total = add(b, Op::Add, &total, &products);
        }
    }
    total
}

/// Moves bits within limbs, then whole limbs by each power of two. Folding leaves little of a constant shift.
fn shift(b: &mut Builder, op: Op, mut limbs: Values, count: Value) -> Values {
    let fill = filler(b, &limbs, op == Op::AShr);
    let (within, across) = if op == Op::Shl { (Op::Shl, Op::LShr) } else { (Op::LShr, Op::Shl) };
    // Ordered so that bits always move toward the first limb.
    if op == Op::Shl {
        limbs.reverse();
    }
    let bits = b.with(Op::And, count, 31);
    for index in 0..limbs.len() {
        limbs[index] = match (limbs.get(index + 1), b.function.constant(bits)) {
            (None, _) => b.binary(op, limbs[index], bits),
            (Some(&next), known) => {
                let entering = match known {
                    Some(known) => b.with(across, next, 32 - known),
                    None => {
                        let by_one = b.with(across, next, 1);
                        let rest = b.with(Op::Xor, bits, 31);
                        b.binary(across, by_one, rest)
                    }
                };
                let staying = b.binary(within, limbs[index], bits);
                b.or(staying, entering)
            }
        };
    }
    for distance in (0..limbs.len().next_power_of_two().ilog2()).map(|power| 1 << power) {
        let bit = b.with(Op::And, count, 32 * distance as u64);
        let moves = b.with(Op::Ne, bit, 0);
        for index in 0..limbs.len() {
            limbs[index] =
                b.select(moves, limbs.get(index + distance).copied().unwrap_or(fill), limbs[index]);
        }
    }
    if op == Op::Shl {
        limbs.reverse();
    }
    limbs
}

fn compare(b: &mut Builder, op: Op, x: &[Value], y: &[Value]) -> Value {
    let top = x.len() - 1;
    let signed = matches!(op, Op::SLt | Op::SLe);
    if top == 0 {
        return b.binary(op, x[0], y[0]);
    }
    let unsigned = match op {
        Op::SLt => Op::ULt,
        Op::SLe => Op::ULe,
        other => other,
    };
    let lowest = b.binary(unsigned, x[0], y[0]);
    (1..=top).fold(lowest, |below, index| {
        let ties = b.binary(Op::Eq, x[index], y[index]);
        let decides = match op {
            Op::Eq | Op::Ne => b.bool(op == Op::Ne),
            _ => b.binary(if signed && index == top { Op::SLt } else { Op::ULt }, x[index], y[index]),
        };
        b.select(ties, below, decides)
    })
}

/// Gives each limb a block parameter of its own, so that it can be dead on its own.
fn split_params(function: &mut Function, is_split: impl Fn(Value) -> bool) {
    let order = function.reverse_postorder();
    let mut split_positions = SecondaryMap::<Block, Vec<bool>>::new();
    for &block in &order[1..] {
        for param in std::mem::take(&mut function[block].params) {
            let Inst { ty, origin, .. } = function[param];
            let splits = ty.is_vector() && is_split(param);
            split_positions[block].push(splits);
            if splits {
                let limbs: Values =
                    (0..ty.lanes).map(|_| function.add_param(block, Type::I32, origin)).collect();
                let whole = function.add_value(Op::Construct, ty, &limbs, origin);
                function[block].insts.insert(0, whole);
                function.replace(param, whole);
            } else {
                function[block].params.push(param);
            }
        }
    }
    let mut b = Builder::new(function);
    for block in order {
        b.block = block;
        let mut terminator = std::mem::take(&mut b.function[block].terminator);
        for edge in terminator.edges_mut() {
            let args = std::mem::take(&mut edge.args).into_iter().zip(&split_positions[edge.target]);
            edge.args = args
                .flat_map(|(arg, &splits)| if splits { b.lanes(arg) } else { Values::from_slice(&[arg]) })
                .collect();
        }
        b.function[block].terminator = terminator;
    }
}
