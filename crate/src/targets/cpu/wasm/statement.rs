//! One function: its control flow, and how its values come and go.

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;
use wasm_encoder::{BlockType, Ieee32, Ieee64, InstructionSink, ValType};

use super::locals::Locals;
use super::memory::Hoisted;
use super::{REPORT, Unit, value_type};
use crate::ir::*;
use crate::limits::{MAX_WASM_FUNCTION_BYTES, MAX_WASM_LOCALS};
use crate::structure::{Arm, Stmt, Tree};

/// A switch is a jump table if that has at most this many entries for each case.
const SPARSEST_TABLE: usize = 8;

pub struct Writer<'a> {
    pub unit: Unit<'a>,
    pub function: &'a Function,
    pub tree: &'a Tree,
    pub indices: &'a SecondaryMap<Func, u32>,
    pub locals: Locals,
    /// What the function computes once, before its body, and the local that each is in.
    pub hoisted: FxHashMap<Hoisted, u32>,
    pub prologue: Vec<u8>,
    pub body: Vec<u8>,
    /// While a vector is computed lane by lane, the lane that operands stand for.
    pub lane: Option<u8>,
    /// How many blocks are open.
    depth: u32,
    /// For each loop or switch around the current statement, the depth of the block that a `Break` ends.
    exits: Vec<u32>,
}

impl<'a> Writer<'a> {
    pub fn write(
        unit: Unit<'a>,
        func: Func,
        indices: &'a SecondaryMap<Func, u32>,
    ) -> std::result::Result<wasm_encoder::Function, String> {
        let function = &unit.program.functions[func];
        let tree = &unit.structured.trees[func];
        let mut writer = Self {
            unit,
            function,
            tree,
            indices,
            locals: Locals::new(function, tree),
            hoisted: FxHashMap::default(),
            prologue: Vec::new(),
            body: Vec::new(),
            lane: None,
            depth: 0,
            exits: Vec::new(),
        };
        writer.list(&tree.body);
        if !function.results.is_empty() {
            writer.code().unreachable();
        }
        writer.code().end();
        let Self { locals, prologue, body, .. } = writer;
        let mut written = wasm_encoder::Function::new_with_locals_types(
            locals.types[function.params().len()..].iter().copied(),
        );
        written.raw(prologue.into_iter().chain(body));
        if locals.types.len() > MAX_WASM_LOCALS || written.byte_len() > MAX_WASM_FUNCTION_BYTES {
            return Err(format!(
                "`{}` is too large for WebAssembly, where the limits of a function are {MAX_WASM_LOCALS} variables \
                 and {MAX_WASM_FUNCTION_BYTES} bytes",
                function.name
            ));
        }
        Ok(written)
    }

    pub fn code(&mut self) -> InstructionSink<'_> {
        InstructionSink::new(&mut self.body)
    }

    fn list(&mut self, body: &[Stmt]) {
        body.iter().for_each(|stmt| self.statement(stmt));
    }

    fn statement(&mut self, stmt: &Stmt) {
        match *stmt {
            Stmt::Inst(value) => self.instruction(value),
            Stmt::Declare(_) => {}
            Stmt::Assign(variable, value) => {
                self.push(value);
                self.set(variable);
            }
            Stmt::If { condition, is_negated, ref then, ref otherwise } => {
                self.push(condition);
                if is_negated {
                    self.code().i32_eqz();
                }
                self.code().if_(BlockType::Empty);
                self.depth += 1;
                self.list(then);
                if !otherwise.is_empty() {
                    self.code().else_();
                    self.list(otherwise);
                }
                self.close();
            }
            Stmt::Loop(ref body) => self.breakable(&|writer| {
                writer.code().loop_(BlockType::Empty);
                writer.depth += 1;
                writer.list(body);
                writer.code().br(0);
                writer.close();
            }),
            Stmt::Switch(selector, ref arms) => self.breakable(&|writer| writer.switch(selector, arms)),
            Stmt::Break => self.leave(),
            Stmt::Return(value) => {
                value.into_iter().for_each(|value| self.push(value));
                self.code().return_();
            }
        }
    }

    fn open(&mut self) {
        self.code().block(BlockType::Empty);
        self.depth += 1;
    }

    fn close(&mut self) {
        self.code().end();
        self.depth -= 1;
    }

    fn breakable(&mut self, inside: &dyn Fn(&mut Self)) {
        self.open();
        self.exits.push(self.depth);
        inside(self);
        self.exits.pop();
        self.close();
    }

    fn leave(&mut self) {
        let label = self.depth - self.exits.last().expect("a break is in a loop or switch");
        self.code().br(label);
    }

    /// Each arm follows the end of a block of its own, the first arm's being the innermost.
    fn switch(&mut self, selector: Value, arms: &[Arm]) {
        arms.iter().for_each(|_| self.open());
        let default = arms.iter().position(|arm| arm.is_default).unwrap_or(0) as u32;
        let cases =
            || arms.iter().zip(0..).flat_map(|(arm, label)| arm.cases.iter().map(move |&case| (case, label)));
        let lowest = cases().map(|(case, _)| case).min().unwrap_or(0);
        let span = cases().map(|(case, _)| (case - lowest) as usize).max().unwrap_or(0);
        if span < SPARSEST_TABLE * cases().count() {
            let mut labels = vec![default; span + 1];
            cases().for_each(|(case, label)| labels[(case - lowest) as usize] = label);
            self.push(selector);
            self.code().i32_const(lowest as i32).i32_sub().br_table(labels, default);
        } else {
            for (case, label) in cases() {
                self.push(selector);
                self.code().i32_const(case as i32).i32_eq().br_if(label);
            }
            self.code().br(default);
        }
        for arm in arms {
            self.close();
            self.list(&arm.body);
            self.leave();
        }
    }

    fn instruction(&mut self, value: Value) {
        let Inst { op, ty, ref args, .. } = self.function[value];
        match op {
            Op::Read(root) => self.read(root, ty, args[0]),
            Op::Write(root) => self.write_element(root, args[0], args[1]),
            Op::AtomicAt(root, op) => self.atomic(value, root, op, args),
            Op::Length(root) => self.length(root),
            Op::Fence if self.unit.options.is_concurrent => _ = self.code().atomic_fence(),
            Op::Fence => {}
            Op::Check(Check::Report(site)) => {
                self.code().i32_const(site as i32);
                args.iter().for_each(|&arg| self.push(arg));
                self.code().call(REPORT);
            }
            Op::Copy => self.push(args[0]),
            Op::Call(callee) => {
                args.iter().for_each(|&arg| self.push(arg));
                let index = self.indices[callee];
                self.code().call(index);
            }
            _ if ty.is_vector() || args.iter().any(|&arg| self.ty(arg).is_vector()) => self.vector(value),
            _ => self.scalar(op, ty, args),
        }
        if ty != Type::VOID {
            self.set(value);
        }
    }

    pub fn ty(&self, value: Value) -> Type {
        self.function[value].ty
    }

    pub fn set(&mut self, value: Value) {
        let local = self.locals.of[value];
        self.code().local_set(local);
    }

    /// Puts a value on the stack, or its current lane.
    pub fn push(&mut self, value: Value) {
        let Inst { op, ty, ref args, .. } = self.function[value];
        if let Some(lane) = self.lane.filter(|_| ty.is_vector()) {
            return self.push_lane(value, lane);
        }
        match op {
            Op::Const(bits) => self.constant(ty, bits),
            Op::Undef => self.constant(ty, 0),
            Op::ConstVector => {
                let word = |&lane: &Value| {
                    let bits = self.function.constant(lane).unwrap_or(0) as u32;
                    u128::from(if ty.is_bool() { bits.wrapping_neg() } else { bits })
                };
                // The spare lanes repeat the others, so that they are no slower to compute with.
                let bits = args.iter().cycle().zip(0..4).map(|(lane, index)| word(lane) << (32 * index));
                let bits = bits.sum::<u128>() as i128;
                self.code().v128_const(bits);
            }
            Op::Input(input) => self.push_hoisted(Hoisted::Input(input, ty)),
            _ => {
                let local = self.locals.of[value];
                self.code().local_get(local);
            }
        }
    }

    pub fn constant(&mut self, ty: Type, bits: u64) {
        let code = &mut self.code();
        match value_type(ty) {
            ValType::I32 => code.i32_const(bits as i32),
            ValType::I64 => code.i64_const(bits as i64),
            ValType::F32 => code.f32_const(Ieee32::new(bits as u32)),
            ValType::F64 => code.f64_const(Ieee64::new(bits)),
            _ => code.v128_const(bits.into()),
        };
    }
}
