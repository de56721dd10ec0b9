//! Values as WGSL expressions. Every integer is a `u32`, and is seen as an `i32` where its sign matters.

use std::fmt::Write;

use super::statement::FunctionWriter;
use super::{Helper, note};
use crate::ir::{
    Atomic, Func, Input, Inst, Native, Op, Root, RootKind, Scalar, Type, Value, float_bits, float_value,
};

/// How tightly an expression holds together. WGSL orders only sums and products, and asks for parentheses
/// around anything else that is an operand.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Binding {
    Loose,
    Sum,
    Product,
    Unary,
    Primary,
}

pub fn type_name(ty: Type) -> &'static str {
    let names = match ty.scalar {
        Scalar::Int(1) => ["bool", "vec2<bool>", "vec3<bool>", "vec4<bool>"],
        Scalar::Float(16) => return "f16",
        Scalar::Float(_) => ["f32", "vec2f", "vec3f", "vec4f"],
        _ => ["u32", "vec2u", "vec3u", "vec4u"],
    };
    names[usize::from(ty.lanes) - 1]
}

fn signed_type_name(ty: Type) -> &'static str {
    ["i32", "vec2i", "vec3i", "vec4i"][usize::from(ty.lanes) - 1]
}

pub struct BuiltinNames {
    /// What the shader calls it.
    pub variable: &'static str,
    /// For `@builtin`. The size of the group is none of WGSL's.
    pub attribute: Option<&'static str>,
}

pub fn builtin_names(input: Input) -> BuiltinNames {
    let (variable, attribute) = match input {
        Input::GlobalId => ("global_id", Some("global_invocation_id")),
        Input::LocalId => ("local_id", Some("local_invocation_id")),
        Input::GroupId => ("group_id", Some("workgroup_id")),
        Input::NumGroups => ("num_groups", Some("num_workgroups")),
        Input::LocalIndex => ("local_index", Some("local_invocation_index")),
        Input::SubgroupLane => ("subgroup_lane", Some("subgroup_invocation_id")),
        Input::SubgroupSize => ("subgroup_size", Some("subgroup_size")),
        _ => ("group_size", None),
    };
    BuiltinNames { variable, attribute }
}

/// Of a scalar that is not an infinity or a NaN.
pub fn literal(ty: Type, bits: u64) -> String {
    match ty {
        Type::BOOL => (bits != 0).to_string(),
        // The shortest digits for the largest float lie above it, which WGSL takes for an overflow.
        Type::F32 if f32::from_bits(bits as u32).abs() == f32::MAX => {
            format!("{:e}f", f64::from(f32::from_bits(bits as u32)))
        }
        Type::F16 => format!("{:?}h", float_value(ty, bits)),
        Type::F32 => format!("{:?}f", f32::from_bits(bits as u32)),
        _ if bits > 0xfff && (bits > 1_000_000 || (bits + 1).is_power_of_two()) => format!("{bits:#x}u"),
        _ => format!("{bits}u"),
    }
}

impl FunctionWriter<'_, '_> {
    fn put(&mut self, text: &str) {
        self.line.push_str(text);
    }

    /// Writes in parentheses if what `write` gives binds less tightly than `least`.
    fn enclose(&mut self, least: Binding, write: impl FnOnce(&mut Self) -> Binding) {
        let start = self.line.len();
        if write(self) < least {
            self.line.insert(start, '(');
            self.line.push(')');
        }
    }

    pub fn value(&mut self, value: Value) -> Binding {
        let inst = &self.function[value];
        match inst.op {
            Op::Const(bits) => return self.constant(inst.ty, bits),
            Op::Undef if inst.ty.is_vector() => _ = write!(self.line, "{}()", type_name(inst.ty)),
            Op::Undef => return self.constant(inst.ty, 0),
            Op::ConstVector => self.construct(inst),
            Op::Input(_) if self.inlining.read_ahead.contains(value) => {
                self.line.push_str(&self.names[value])
            }
            Op::Input(Input::Field(index)) => {
                _ = write!(self.line, "args.{}", self.globals.fields[index as usize])
            }
            Op::Input(input) => {
                self.globals.uses_subgroups |= matches!(input, Input::SubgroupLane | Input::SubgroupSize);
                note(&mut self.globals.builtins[self.func], input);
                self.put(builtin_names(input).variable);
            }
            _ if self.inlining.is_inlined.contains(value) => return self.operation(inst),
            _ => self.line.push_str(&self.names[value]),
        }
        Binding::Primary
    }

    fn constant(&mut self, ty: Type, bits: u64) -> Binding {
        let is_ordinary = match ty {
            Type::F16 => half::f16::from_bits(bits as u16).is_normal(),
            Type::F32 => f32::from_bits(bits as u32).is_normal(),
            _ => true,
        };
        if !is_ordinary && bits != 0 {
            return self.hidden_constant(ty, bits);
        }
        self.put(&literal(ty, bits));
        if ty.is_float() && float_value(ty, bits) < 0.0 { Binding::Unary } else { Binding::Primary }
    }

    /// WGSL refuses a constant expression that overflows, is not finite or is out of bounds, even where it
    /// never runs.
    fn hidden_constant(&mut self, ty: Type, bits: u64) -> Binding {
        note(&mut self.globals.helpers, Helper::Opaque);
        let word = if ty == Type::F16 { float_bits(Type::F32, float_value(ty, bits)) } else { bits };
        let hidden = format!("kernport_opaque({})", literal(Type::I32, word));
        self.put(&match ty {
            Type::F16 => format!("f16(bitcast<f32>({hidden}))"),
            Type::F32 => format!("bitcast<f32>({hidden})"),
            _ => hidden,
        });
        Binding::Primary
    }

    fn operand(&mut self, value: Value, least: Binding) {
        self.enclose(least, |writer| writer.value(value));
    }

    pub fn signed(&mut self, value: Value) -> Binding {
        let inst = &self.function[value];
        match inst.op {
            // Safari writes this constant so that Metal takes it for a 64-bit one.
            Op::Const(0x8000_0000) => {
                self.call_with("i32", &[value], |writer, _| writer.hidden_constant(Type::I32, 1 << 31))
            }
            Op::Const(bits) => {
                _ = write!(self.line, "{}i", bits as i32);
                Binding::Unary
            }
            _ if self.inlining.is_inlined.contains(value) && gives_signed(inst.op) => {
                self.signed_operation(inst)
            }
            _ if self.is_in_loop_test && !inst.ty.is_vector() => self.call("bitcast<i32>", &[value]),
            _ => self.call(signed_type_name(inst.ty), &[value]),
        }
    }

    pub fn call(&mut self, name: &str, args: &[Value]) -> Binding {
        self.call_with(name, args, Self::value)
    }

    pub fn call_with(
        &mut self,
        name: &str,
        args: &[Value],
        write: impl FnMut(&mut Self, Value) -> Binding,
    ) -> Binding {
        self.put(name);
        self.put("(");
        self.arguments(args, write);
        self.put(")");
        Binding::Primary
    }

    fn arguments(&mut self, args: &[Value], mut write: impl FnMut(&mut Self, Value) -> Binding) {
        for (index, &arg) in args.iter().enumerate() {
            self.put(if index > 0 { ", " } else { "" });
            // In `f(a < b, c >> d)`, WGSL would take the `<` for the start of a template.
            let may_open = self.function[arg].ty.is_bool() && index + 1 < args.len();
            self.enclose(if may_open { Binding::Sum } else { Binding::Loose }, |writer| write(writer, arg));
        }
    }

    fn call_function(&mut self, callee: Func, args: &[Value]) -> Binding {
        let builtins = self.globals.builtins[callee].clone();
        self.line.push_str(&self.globals.functions[callee]);
        self.put("(");
        self.arguments(args, Self::value);
        for (index, &input) in builtins.iter().enumerate() {
            note(&mut self.globals.builtins[self.func], input);
            self.put(if args.len() + index > 0 { ", " } else { "" });
            self.put(builtin_names(input).variable);
        }
        self.put(")");
        Binding::Primary
    }

    /// A float function, which folding leaves to the device even when all its operands are constant.
    fn float_call(&mut self, name: &str, args: &[Value]) -> Binding {
        let is_constant = args.iter().all(|&arg| self.function[arg].op.is_constant());
        self.call_with(name, args, |writer, arg| {
            let inst = &writer.function[arg];
            let hide = |writer: &mut Self, lane| {
                writer.hidden_constant(inst.ty.lane(), writer.function.constant(lane).unwrap_or(0))
            };
            match inst.op {
                _ if !is_constant => writer.value(arg),
                Op::ConstVector => writer.call_with(type_name(inst.ty), &inst.args, hide),
                _ if inst.ty.is_vector() => writer.call_with(type_name(inst.ty), &[arg], hide),
                _ => hide(writer, arg),
            }
        })
    }

    fn infix(&mut self, symbol: &str, args: &[Value], write: fn(&mut Self, Value) -> Binding) -> Binding {
        let (own, left, right) = match symbol {
            "+" | "-" => (Binding::Sum, Binding::Sum, Binding::Product),
            "*" | "/" | "%" => (Binding::Product, Binding::Product, Binding::Unary),
            "==" | "!=" | "<" | "<=" | ">" | ">=" => (Binding::Loose, Binding::Sum, Binding::Sum),
            _ => (Binding::Loose, Binding::Unary, Binding::Unary),
        };
        self.enclose(left, |writer| write(writer, args[0]));
        _ = write!(self.line, " {symbol} ");
        self.enclose(right, |writer| write(writer, args[1]));
        own
    }

    fn prefix(&mut self, symbol: &str, arg: Value) -> Binding {
        self.put(symbol);
        self.operand(arg, Binding::Primary);
        Binding::Unary
    }

    /// A condition or its opposite. Floats have no opposite comparison, because of NaN.
    pub fn condition(&mut self, value: Value, is_negated: bool) {
        let inst = &self.function[value];
        match inst.op {
            _ if !is_negated => self.value(value),
            Op::Eq | Op::Ne | Op::ULt | Op::ULe | Op::SLt | Op::SLe
                if self.inlining.is_inlined.contains(value) =>
            {
                self.comparison(inst, true)
            }
            _ => self.prefix("!", value),
        };
    }

    fn comparison(&mut self, inst: &Inst, is_negated: bool) -> Binding {
        let is_swapped = self.function[inst.args[0]].op.is_constant();
        let symbols = match inst.op {
            Op::Eq | Op::FEq => ["==", "!=", "==", "!="],
            Op::Ne => ["!=", "==", "!=", "=="],
            Op::ULt | Op::SLt | Op::FLt => ["<", ">=", ">", "<="],
            _ => ["<=", ">", ">=", "<"],
        };
        let args = if is_swapped { [inst.args[1], inst.args[0]] } else { [inst.args[0], inst.args[1]] };
        let write = if matches!(inst.op, Op::SLt | Op::SLe) { Self::signed } else { Self::value };
        self.infix(symbols[2 * usize::from(is_swapped) + usize::from(is_negated)], &args, write)
    }

    /// The right-hand side of an instruction.
    pub fn operation(&mut self, inst: &Inst) -> Binding {
        let ty = inst.ty;
        let args = &inst.args[..];
        let infix = |writer: &mut Self, symbol| writer.infix(symbol, args, Self::value);
        match inst.op {
            Op::Add => match self.function[args[1]].op {
                Op::Const(bits @ 0xffff_0000..) => {
                    self.operand(args[0], Binding::Sum);
                    _ = write!(self.line, " - {}u", (bits as u32).wrapping_neg());
                    Binding::Sum
                }
                _ => infix(self, "+"),
            },
            Op::FAdd => infix(self, "+"),
            Op::Sub | Op::FSub => infix(self, "-"),
            Op::Mul | Op::FMul => infix(self, "*"),
            Op::UDiv | Op::FDiv => infix(self, "/"),
            Op::URem => infix(self, "%"),
            Op::And => infix(self, "&"),
            Op::Or => infix(self, "|"),
            Op::Xor => infix(self, if ty.is_bool() { "!=" } else { "^" }),
            Op::Shl => infix(self, "<<"),
            Op::LShr => infix(self, ">>"),
            Op::Not => self.prefix(if ty.is_bool() { "!" } else { "~" }, args[0]),
            Op::FNeg => self.prefix("-", args[0]),
            op if op.is_comparison() => self.comparison(inst, false),
            op if gives_signed(op) => {
                self.call_with(type_name(ty), &args[..1], |writer, _| writer.signed_operation(inst))
            }
            Op::UMin => self.call("min", args),
            Op::UMax => self.call("max", args),
            Op::UMulHi => {
                note(&mut self.globals.helpers, Helper::MulHi);
                self.call("kernport_mul_hi", args)
            }
            Op::LeadingZeros => self.call("countLeadingZeros", args),
            Op::TrailingZeros => self.call("countTrailingZeros", args),
            Op::CountOnes => self.call("countOneBits", args),
            Op::ReverseBits => self.call("reverseBits", args),
            Op::ZExt | Op::FloatToUnsigned | Op::UnsignedToFloat | Op::FloatResize => {
                self.call(type_name(ty), args)
            }
            Op::SignedToFloat => self.call_with(type_name(ty), args, Self::signed),
            Op::Bitcast => self.call(&format!("bitcast<{}>", type_name(ty)), args),
            Op::PackHalf => {
                self.put("pack2x16float(vec2f(");
                self.value(args[0]);
                self.put(", 0.0f))");
                Binding::Primary
            }
            Op::UnpackHalf => {
                self.call("unpack2x16float", args);
                self.put(".x");
                Binding::Primary
            }
            Op::PackedDot { signed } => {
                self.globals.uses_packed_dots = true;
                match signed {
                    true => self.call_with("u32", &args[..1], |writer, _| writer.call("dot4I8Packed", args)),
                    false => self.call("dot4U8Packed", args),
                }
            }
            Op::Select => self.call("select", &[args[2], args[1], args[0]]),
            Op::Construct => {
                self.construct(inst);
                Binding::Primary
            }
            Op::Extract(lane) => {
                self.swizzle(args[0], [lane].into_iter());
                Binding::Primary
            }
            Op::Copy => self.value(args[0]),
            Op::Call(callee) => self.call_function(callee, args),
            Op::Read(root) if !self.globals.unit.program.roots[root].usage.atomic => {
                self.element(root, args[0])
            }
            Op::Read(root) => self.on_element("atomicLoad", root, args),
            Op::UniformRead(root) => self.on_element("workgroupUniformLoad", root, args),
            Op::AtomicAt(root, op) => self.atomic(root, op, args),
            Op::Subgroup(op) => self.subgroup(op, args),
            Op::Length(root) => {
                _ = write!(self.line, "arrayLength(&{})", self.globals.roots[root]);
                Binding::Primary
            }
            op => self.float_call(float_function(op), args),
        }
    }

    fn signed_operation(&mut self, inst: &Inst) -> Binding {
        let args = &inst.args[..];
        match inst.op {
            Op::SDiv => self.infix("/", args, Self::signed),
            Op::SRem => self.infix("%", args, Self::signed),
            Op::SMin => self.call_with("min", args, Self::signed),
            Op::SMax => self.call_with("max", args, Self::signed),
            Op::AShr => {
                self.enclose(Binding::Unary, |writer| writer.signed(args[0]));
                self.put(" >> ");
                self.operand(args[1], Binding::Unary);
                Binding::Loose
            }
            op => {
                self.put(if op == Op::SExt { "-" } else { "" });
                self.call(signed_type_name(inst.ty), args);
                Binding::Unary
            }
        }
    }

    fn construct(&mut self, inst: &Inst) {
        let function = self.function;
        let source = |&lane: &Value| match function[lane].op {
            Op::Extract(index) if self.inlining.is_inlined.contains(lane) => {
                Some((function[lane].args[0], index))
            }
            _ => None,
        };
        let sources: Option<Vec<(Value, u8)>> = inst.args.iter().map(source).collect();
        match sources.filter(|sources| sources.iter().all(|source| source.0 == sources[0].0)) {
            Some(sources) => self.swizzle(sources[0].0, sources.iter().map(|source| source.1)),
            None if inst.args.iter().all(|&lane| lane == inst.args[0]) => {
                _ = self.call(type_name(inst.ty), &inst.args[..1])
            }
            None => _ = self.call(type_name(inst.ty), &inst.args),
        }
    }

    fn swizzle(&mut self, vector: Value, lanes: impl Iterator<Item = u8>) {
        self.operand(vector, Binding::Primary);
        self.line.push('.');
        self.line.extend(lanes.map(|lane| ['x', 'y', 'z', 'w'][usize::from(lane)]));
    }

    pub fn element(&mut self, root: Root, index: Value) -> Binding {
        let data = &self.globals.unit.program.roots[root];
        let surely_has = match data.kind {
            // Its element at a constant index would be a constant expression too.
            RootKind::Table(_) => 0,
            RootKind::LocalArgument(_) => 1,
            RootKind::Local if data.usage.per_item => 1,
            ref kind if kind.is_buffer() => 1 << 26,
            _ => data.length(),
        };
        _ = write!(self.line, "{}[", self.globals.roots[root]);
        match self.function.constant(index) {
            Some(bits) if bits >= surely_has.into() => self.hidden_constant(Type::I32, bits),
            _ => self.value(index),
        };
        self.put("]");
        Binding::Primary
    }

    /// Calls a function on a pointer to the element at `args[0]`, and on the other arguments.
    pub fn on_element(&mut self, name: &str, root: Root, args: &[Value]) -> Binding {
        let mut is_first = true;
        self.call_with(name, args, |writer, arg| match std::mem::take(&mut is_first) {
            true => {
                writer.put("&");
                writer.element(root, arg)
            }
            false => writer.value(arg),
        })
    }

    fn atomic(&mut self, root: Root, op: Atomic, args: &[Value]) -> Binding {
        let name = match op {
            Atomic::Load => "atomicLoad",
            Atomic::Store => "atomicStore",
            Atomic::Exchange => "atomicExchange",
            Atomic::Add => "atomicAdd",
            Atomic::Sub => "atomicSub",
            Atomic::And => "atomicAnd",
            Atomic::Or => "atomicOr",
            Atomic::Xor => "atomicXor",
            Atomic::UMin => "atomicMin",
            Atomic::UMax => "atomicMax",
            Atomic::CompareExchange | Atomic::SMin | Atomic::SMax => {
                note(&mut self.globals.helpers, Helper::Atomic(root, op));
                return self.call(&self.globals.atomic_helper(root, op), args);
            }
        };
        self.on_element(name, root, args)
    }
}

/// Whether WGSL computes it as an `i32`.
fn gives_signed(op: Op) -> bool {
    matches!(op, Op::SDiv | Op::SRem | Op::SMin | Op::SMax | Op::AShr | Op::SExt | Op::FloatToSigned)
}

fn float_function(op: Op) -> &'static str {
    match op {
        Op::FAbs => "abs",
        Op::MulAdd | Op::Fma => "fma",
        Op::FMin => "min",
        Op::FMax => "max",
        Op::Floor => "floor",
        Op::Ceil => "ceil",
        Op::FTrunc => "trunc",
        Op::Rint => "round",
        Op::Sqrt => "sqrt",
        Op::Dot => "dot",
        Op::Native(Native::Rsqrt) => "inverseSqrt",
        Op::Native(Native::Exp) => "exp",
        Op::Native(Native::Exp2) => "exp2",
        Op::Native(Native::Log) => "log",
        Op::Native(Native::Log2) => "log2",
        Op::Native(Native::Sin) => "sin",
        Op::Native(Native::Cos) => "cos",
        Op::Native(Native::Tan) => "tan",
        _ => unreachable!("{op:?} is gone after legalizing"),
    }
}
