//! Rewrites one function so that it computes offsets and tags where it computed pointers.
//!
//! A pointer with one root is only an offset. One with several also has its root's *tag*, and an access through
//! it switches on that:
//!
//! ```text
//! p = select c, &a[i], &b[j]         tag = select c, 1, 2
//! x = load p                         index = select c, i, j
//!                                    x = switch tag, 1: a[index], default: b[index]
//! ```

use cranelift_entity::SecondaryMap;

use super::access::{Access, Elements};
use super::addresses::Addresses;
use super::offset::{Offset, Unit};
use super::untyped;
use crate::ir::*;
use crate::provenance::{Facts, Provenance};
use crate::target::Target;

#[derive(Clone, Copy)]
struct Pointer {
    /// A constant when there is one root.
    tag: Value,
    offset: Offset,
}

pub fn rewrite(
    program: &mut Program,
    func: Func,
    provenance: &Provenance,
    addresses: &Addresses,
    target: &Target,
) -> Result<()> {
    let mut function = std::mem::take(&mut program.functions[func]);
    let mut rewriter = Rewriter {
        program,
        func,
        provenance,
        addresses,
        target,
        pointers: SecondaryMap::new(),
        identified: Vec::new(),
    };
    rewriter.function(&mut function)?;
    for root in rewriter.identified {
        program.roots[root].usage.identity = Some(root.tag());
    }
    program.functions[func] = function;
    Ok(())
}

struct Rewriter<'a> {
    program: &'a Program,
    func: Func,
    provenance: &'a Provenance,
    addresses: &'a Addresses,
    target: &'a Target,
    /// What each pointer has become. The pointer's own instruction is dropped.
    pointers: SecondaryMap<Value, Option<Pointer>>,
    /// The buffers whose identity has turned out to matter.
    identified: Vec<Root>,
}

impl<'a> Rewriter<'a> {
    fn function(&mut self, function: &mut Function) -> Result<()> {
        let order = function.reverse_postorder();
        let mut b = Builder::new(function);
        let mut old_params = SecondaryMap::<Block, Vec<Value>>::new();
        for &block in &order {
            if b.function[block].params.iter().any(|&param| b.ty(param) == Type::POINTER) {
                old_params[block] = std::mem::take(&mut b.function[block].params);
                self.replace_params(&mut b, block, &old_params[block]);
            }
        }
        let result = self.provenance.result_of(self.func);
        if b.function.results[..] == [Type::POINTER] {
            b.function.results[0] = carrier(result);
        }

        for block in order {
            let (insts, mut terminator) = b.reopen(block);
            for value in insts {
                b.origin = b[value].origin;
                let before = b.function.values.len();
                self.instruction(&mut b, value);
                self.program.budget.spend(b.function.values.len() - before, b.origin)?;
            }
            for edge in terminator.edges_mut().iter_mut().filter(|edge| !old_params[edge.target].is_empty()) {
                edge.args = self.pass(&mut b, &edge.args, self.func, &old_params[edge.target]);
            }
            if let Terminator::Return(values) = &mut terminator
                && let [value] = &mut values[..]
                && b.ty(*value) == Type::POINTER
            {
                let words = self.words(&mut b, *value, result);
                *value = b.construct(&words);
            }
            b.terminate(terminator);
        }
        Ok(())
    }

    fn facts(&self, pointer: Value) -> &'a Facts {
        self.provenance.of(self.func, pointer)
    }

    fn pointer(&self, b: &mut Builder, value: Value) -> Pointer {
        self.pointers[value].unwrap_or_else(|| Pointer {
            tag: b.i32(0),
            offset: Offset { count: b.i32(0), unit: Unit::LARGEST, bytes: 0 },
        })
    }

    /// The unit in which a pointer with these facts is passed along: the roots' element, if it is aligned so.
    fn unit(&self, facts: &Facts) -> Unit {
        let strides = facts.roots.iter().map(|&root| self.program.roots[root].usage.element.stride());
        Unit::dividing(strides.fold(facts.align, u32::min))
    }

    /// What stands for a pointer where one with these facts is expected: its offset, and its tag if needed.
    fn words(&self, b: &mut Builder, value: Value, facts: &Facts) -> Values {
        let Pointer { tag, offset } = self.pointer(b, value);
        [offset.in_unit(b, self.unit(facts)), tag].into_iter().take(carrier(facts).lanes.into()).collect()
    }

    fn of_words(&self, b: &mut Builder, words: &[Value], facts: &Facts) -> Pointer {
        let tag =
            words.get(1).copied().unwrap_or_else(|| b.i32(facts.roots.first().map_or(0, |&root| root.tag())));
        Pointer { tag, offset: Offset { count: words[0], unit: self.unit(facts), bytes: 0 } }
    }

    fn replace_params(&mut self, b: &mut Builder, block: Block, params: &[Value]) {
        let mut names = std::mem::take(&mut b.function.parameter_names).into_iter();
        for &param in params {
            let first = b.function[block].params.len();
            if b.ty(param) == Type::POINTER {
                let facts = self.facts(param);
                let origin = b[param].origin;
                let words: Values = (0..carrier(facts).lanes)
                    .map(|_| b.function.add_param(block, Type::I32, origin))
                    .collect();
                self.pointers[param] = Some(self.of_words(b, &words, facts));
            } else {
                b.function[block].params.push(param);
            }
            if block == Function::ENTRY {
                let count = b.function[block].params.len() - first;
                b.function
                    .parameter_names
                    .extend(std::iter::repeat_n(names.next().unwrap_or_default(), count));
            }
        }
        b.function.parameter_names.extend(names);
    }

    /// The new arguments for these old parameters of a block or function.
    fn pass(&self, b: &mut Builder, args: &[Value], owner: Func, params: &[Value]) -> Values {
        let pass_one = |(&arg, &param): (&Value, &Value)| match b.ty(arg) {
            Type::POINTER => self.words(b, arg, self.provenance.of(owner, param)),
            _ => Values::from_slice(&[b.function.resolve(arg)]),
        };
        args.iter().zip(params).flat_map(pass_one).collect()
    }

    fn instruction(&mut self, b: &mut Builder, value: Value) {
        let op = b[value].op;
        let args = b.operands(value);
        if b.ty(value) == Type::POINTER {
            self.pointers[value] = Some(self.compute_pointer(b, value, &args));
            return;
        }
        let new = match op {
            Op::Load { .. } | Op::Store { .. } | Op::Atomic(_) => self.access(b, value, &args),
            Op::MarkVolatile => None,
            Op::Check(Check::Access(_) | Check::Fresh { .. }) => {
                let Pointer { tag, offset } = self.pointer(b, args[0]);
                let bytes = offset.in_unit(b, Unit::BYTE);
                Some(b.emit(op, Type::VOID, &[tag, bytes]))
            }
            Op::Check(Check::Subscript { .. }) => {
                let tag = self.pointer(b, args[0]).tag;
                Some(b.emit(op, Type::VOID, &[tag, args[1]]))
            }
            Op::PtrToInt => Some(self.encode(b, args[0])),
            Op::Eq | Op::Ne | Op::ULt | Op::ULe if b.ty(args[0]) == Type::POINTER => {
                Some(self.compare(b, op, args[0], args[1]))
            }
            Op::PointsInto(space) => {
                let tag = self.pointer(b, args[0]).tag;
                let no = b.bool(false);
                let inside = self
                    .facts(args[0])
                    .roots
                    .iter()
                    .filter(|&&root| self.program.roots[root].kind.space() == space);
                Some(inside.fold(no, |so_far, &root| {
                    let is_this = b.with(Op::Eq, tag, root.tag().into());
                    b.or(so_far, is_this)
                }))
            }
            Op::Call(callee) => {
                let args = self.pass(b, &args, callee, &self.provenance.parameters[callee]);
                Some(b.emit(op, b.ty(value), &args))
            }
            _ => {
                b.keep(value);
                None
            }
        };
        if let Some(new) = new {
            b.function.replace(value, new);
        }
    }

    fn compute_pointer(&mut self, b: &mut Builder, value: Value, args: &[Value]) -> Pointer {
        let facts = self.facts(value);
        let words: Values = match b[value].op {
            Op::PtrAdd { stride, .. } => {
                let Pointer { tag, offset } = self.pointer(b, args[0]);
                return Pointer { tag, offset: offset.advance(b, args[1], stride) };
            }
            Op::Select => {
                let pairs = self.words(b, args[1], facts).into_iter().zip(self.words(b, args[2], facts));
                pairs.map(|(if_true, if_false)| b.select(args[0], if_true, if_false)).collect()
            }
            Op::Call(callee) => {
                let args = self.pass(b, args, callee, &self.provenance.parameters[callee]);
                let result = b.emit(Op::Call(callee), carrier(facts), &args);
                b.lanes(result)
            }
            Op::IntToPtr | Op::Load { .. } => {
                let loaded = if b[value].op == Op::IntToPtr { None } else { self.access(b, value, args) };
                let (tag, bytes) = self.addresses.decode(b, loaded.unwrap_or(args[0]), &facts.roots);
                Values::from_slice(&[bytes, tag])
            }
            unset @ Op::Check(_) => Values::from_slice(&[b.emit(unset, Type::I32, &[])]),
            _ => Values::from_slice(&[b.i32(0)]),
        };
        self.of_words(b, &words, facts)
    }

    /// A pointer's address.
    fn encode(&mut self, b: &mut Builder, value: Value) -> Value {
        let Pointer { tag, offset } = self.pointer(b, value);
        let mut start = b.i32(0);
        for &root in &self.facts(value).roots {
            let is_this = b.with(Op::Eq, tag, root.tag().into());
            let own = self.start_of(b, root);
            start = b.select(is_this, own, start);
        }
        let bytes = offset.in_unit(b, Unit::BYTE);
        b.add(bytes, start)
    }

    /// A null argument starts at 0, and two arguments that are one buffer start at the same address. Only an
    /// address that may be decoded again must be the root's own.
    fn start_of(&mut self, b: &mut Builder, root: Root) -> Value {
        let mut start = b.i32(self.addresses.starts[root]);
        if self.provenance.decodes || !self.program.roots[root].kind.is_buffer_argument() {
            return start;
        }
        let identity = self.identity_of(b, root);
        let earlier =
            self.addresses.buffers.binary_search(&root).map_or(&[][..], |own| &self.addresses.buffers[..own]);
        for &other in earlier.iter().rev().chain([&Root::NULL]) {
            let other_identity = self.identity_of(b, other);
            let is_same = b.binary(Op::Eq, identity, other_identity);
            let other_start = b.i32(self.addresses.starts[other]);
            start = b.select(is_same, other_start, start);
        }
        start
    }

    /// Like a root's tag, but the same for two arguments that are one buffer, and 0 for one that is null.
    fn identity_of(&mut self, b: &mut Builder, root: Root) -> Value {
        if !self.program.roots[root].kind.is_buffer_argument() {
            return b.i32(root.tag());
        }
        self.identified.push(root);
        if self.target.capabilities.distinct_buffers {
            b.i32(root.tag())
        } else {
            b.input(Input::Identity(root), Type::I32)
        }
    }

    /// The identity of the root that a pointer leads to.
    fn identity(&mut self, b: &mut Builder, value: Value) -> Value {
        let tag = self.pointer(b, value).tag;
        let mut identity = tag;
        for &root in &self.facts(value).roots {
            let own = self.identity_of(b, root);
            if b.function.constant(own).is_none() {
                let is_this = b.with(Op::Eq, tag, root.tag().into());
                identity = b.select(is_this, own, identity);
            }
        }
        identity
    }

    fn compare(&mut self, b: &mut Builder, op: Op, x: Value, y: Value) -> Value {
        let offsets = [x, y].map(|value| self.pointer(b, value).offset);
        let wraps = self.facts(x).wraps || self.facts(y).wraps;
        let unit = if wraps { Unit::BYTE } else { offsets[0].whole_unit().min(offsets[1].whole_unit()) };
        let [first, second] = offsets.map(|offset| offset.in_unit(b, unit));
        // A pointer just before its array is common in loops that count down.
        let signed = match op {
            Op::ULt => Op::SLt,
            Op::ULe => Op::SLe,
            other => other,
        };
        let within = b.binary(signed, first, second);
        if self.facts(x).roots.len() == 1 && self.facts(x).roots == self.facts(y).roots {
            return within;
        }
        let first = self.identity(b, x);
        let second = self.identity(b, y);
        let is_same = b.binary(Op::Eq, first, second);
        let across = b.binary(op, first, second);
        b.select(is_same, within, across)
    }

    /// Does a load, store or atomic on whichever root the pointer has, and gives its result if it has one.
    fn access(&mut self, b: &mut Builder, value: Value, args: &[Value]) -> Option<Value> {
        let op = b[value].op;
        let facts = self.facts(args[0]);
        let Pointer { tag, mut offset } = self.pointer(b, args[0]);
        if facts.wraps {
            // No root starts in the middle of an aligned run of bytes.
            let (base, bytes) = b.function.split_offset(args[0]);
            offset = offset.wrapped(b, bytes as u32 % self.facts(base).align);
        }
        let access = Access::of(b.function, value).expect("it is an access").aligned_to(facts.align);
        let roots: Vec<Root> = facts.targets(self.program, access.writes).collect();
        let mut operands = Values::from_slice(&args[1..]);
        if let [stored] = &mut operands[..]
            && b.ty(*stored) == Type::POINTER
        {
            *stored = self.encode(b, *stored);
        }
        let on_root = |b: &mut Builder, root: Root| {
            let elements = Elements { root, data: &self.program.roots[root] };
            match op {
                _ if elements.data.is_untyped() => untyped::access(b, op, root, offset, &access, &operands),
                Op::Load { .. } => Some(elements.load(b, offset, &access)),
                Op::Atomic(op) => elements.atomic(b, offset, op, &operands),
                _ => {
                    elements.store(b, offset, &access, operands[0]);
                    None
                }
            }
        };
        match roots[..] {
            [] => access.reads.then(|| b.undef(access.ty)),
            [only] => on_root(b, only),
            _ => {
                let join = b.function.add_block();
                let result = access.reads.then(|| b.function.add_param(join, access.ty, b.origin));
                let edges: Vec<Edge> = roots.iter().map(|_| Edge::new(b.function.add_block(), &[])).collect();
                let cases = roots[..roots.len() - 1].iter().map(|&root| root.tag()).collect();
                b.function[b.block].terminator = Terminator::Switch(tag, cases, edges.clone());
                for (root, edge) in roots.into_iter().zip(edges) {
                    b.block = edge.target;
                    let result = on_root(b, root);
                    b.terminate(Terminator::jump(join, result.as_slice()));
                }
                b.block = join;
                result
            }
        }
    }
}

/// The type that holds a pointer's offset, and its tag unless that is known.
fn carrier(facts: &Facts) -> Type {
    Type::I32.with_lanes(if facts.roots.len() > 1 { 2 } else { 1 })
}
