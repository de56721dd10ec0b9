//! Instruments the accesses of memory.
//!
//! Each local array and private variable has a *twin* of the same size, with a one for each bit that is set. So local
//! memory, which is cleared for each group, starts out unset. Buffers need none: the host fills them, and to store an
//! unset value there is already a finding.

use cranelift_entity::SecondaryMap;

use super::instrument::Instrumenter;
use super::objects::known_root;
use super::shadow::{DATA_BIT, Shadow};
use super::{Event, Manner, Purpose, source};
use crate::ir::*;

/// A twin is cleared in these.
const CHUNK: Type = Type::I32.with_lanes(4);

pub struct Twins {
    pub of: SecondaryMap<Root, Option<Root>>,
}

impl Twins {
    /// Private memory that no variable of the input stands for has none.
    pub fn new(program: &mut Program, variables: &SecondaryMap<Root, Option<Origin>>) -> Self {
        let mut of = SecondaryMap::new();
        for root in program.roots.keys() {
            let data = &program.roots[root];
            if data.usage.read
                && data.is_untyped()
                && (data.kind.space() == Space::Local || variables[root].is_some())
            {
                let usage = Usage { written: true, ..data.usage };
                let size = data.size.next_multiple_of(CHUNK.size());
                of[root] = Some(program.roots.push(RootData { usage, size, ..data.clone() }));
            }
        }
        Self { of }
    }
}

impl Instrumenter<'_> {
    pub fn forget_contents(&mut self, b: &mut Builder, tag: Value) {
        let Some(twin) = known_root(b.function, tag).and_then(|root| self.twins.of[root]) else { return };
        let [start, end, step] = [0, self.program.roots[twin].size, CHUNK.size()].map(|number| b.i32(number));
        let nothing = b.constant(CHUNK, 0);
        b.count(start, end, step, |b, offset| _ = b.emit(Op::Write(twin), Type::VOID, &[offset, nothing]));
    }

    /// Where the root is known only at run time, the host does the whole test.
    pub fn check_access(
        &mut self,
        b: &mut Builder,
        access: CheckedAccess,
        args: &[Value],
        operands: &[Shadow],
    ) {
        let CheckedAccess { size, align, writes, copy, variable } = access;
        let &[tag, offset] = args else { unreachable!("the memory pass has located it") };
        self.copies.insert(b.origin, copy);
        let address = Shadow::of_all(b, Type::BOOL, operands);
        self.made.report_if_unset(b, Purpose::Address, address);

        let is_right = match known_root(b.function, tag).map(|root| (root, &self.program.roots[root].kind)) {
            Some((_, RootKind::Printf)) => return,
            Some((root, kind)) if !(writes && kind.space() == Space::Constant) => {
                let named = self.made.variables.iter().find(|known| Some(known.offset) == variable);
                let fits = match named.filter(|_| self.program.variables == Some(root)) {
                    Some(variable) => {
                        let within = b.with(Op::Sub, offset, variable.offset.into());
                        let length = b.i32(variable.shape.size);
                        lies_within(b, within, size.into(), length)
                    }
                    None => self.fits(b, root, offset, size.into()),
                };
                let excess = b.with(Op::And, offset, u64::from(align) - 1);
                let is_aligned = b.with(Op::Eq, excess, 0);
                b.and(fits, is_aligned)
            }
            _ => b.bool(false),
        };
        let is_told = self.stray_subscripts.drain(..).fold(address.bits, |any, is_stray| b.or(any, is_stray));
        let is_settled = b.or(is_right, is_told);
        let is_suspect = b.not(is_settled);
        let event = Event::Suspect { size: size.into(), align: align.into(), writes, variable };
        self.made.report_if(b, is_suspect, event, &[tag, offset]);
    }

    pub fn check_subscript(
        &mut self,
        b: &mut Builder,
        length: u32,
        writes: bool,
        args: &[Value],
        index: Shadow,
    ) {
        let is_inside = b.with(Op::ULt, args[1], length.into());
        // The access itself tells of an address that is unset.
        let is_unset = index.is_unset(b);
        let is_settled = b.or(is_inside, is_unset);
        let is_stray = b.not(is_settled);
        self.made.report_if(b, is_stray, Event::StraySubscript { length, writes }, args);
        self.stray_subscripts.push(is_stray);
    }

    fn fits(&self, b: &mut Builder, root: Root, offset: Value, size: u32) -> Value {
        let data = &self.program.roots[root];
        let length = match data.kind {
            RootKind::Null | RootKind::Local | RootKind::Private(_) | RootKind::Table(_) => b.i32(data.size),
            _ => b.emit(Op::Length(root), Type::I32, &[]),
        };
        lies_within(b, offset, size, length)
    }

    /// Puts back a read, a write or an atomic, and returns the shadow of what it reads.
    pub fn access(
        &mut self,
        b: &mut Builder,
        value: Value,
        root: Root,
        args: &[Value],
        operands: &[Shadow],
    ) -> Option<Shadow> {
        let op = b[value].op;
        let reads = b.ty(value) != Type::VOID;
        let writes = args.len() > 1;
        let ty = if reads { b.ty(value) } else { b.ty(args[1]) };
        let offset = args[0];
        let data = &self.program.roots[root];
        let twin = self.twins.of[root];
        let is_shared = matches!(data.kind.space(), Space::Global | Space::Local);
        // Of the compiler's own memory, no access can race.
        let may_race = is_shared && data.is_untyped() && self.program.collectives != Some(root);

        let fits = self.fits(b, root, offset, ty.size());
        let old = twin.map(|twin| unset_bits(b, twin, offset, ty, fits));
        if may_race {
            self.report_access(b, value, root, ty, args, old);
        }
        if writes && data.kind.space() == Space::Global {
            self.check_output(b, value, root, ty, &operands[1..]);
        }
        let Some((twin, old)) = twin.zip(old) else {
            b.keep(value);
            return None;
        };
        if writes {
            let bits = match op {
                Op::AtomicAt(_, atomic) if !matches!(atomic, Atomic::Store | Atomic::Exchange) => {
                    operands[1..].iter().fold(old, |bits, operand| b.or(bits, operand.bits))
                }
                _ => operands[1].bits,
            };
            let set = b.not(bits);
            b.when(fits, |b| _ = b.emit(Op::Write(twin), Type::VOID, &[offset, set]));
        }
        if reads {
            b.keep(value);
        } else {
            // A stray write would land in its root, and spoil what the rest of the run finds.
            b.when(fits, |b| _ = b.keep(value));
        }
        (reads && self.facts.used.contains(value)).then(|| {
            let shadow = Shadow { bits: old, cause: b.i32(self.made.sites.len() as u32 + 1) };
            let is_unset = shadow.is_unset(b);
            self.made.report_if(
                b,
                is_unset,
                Event::UnsetRead { object: root.tag(), size: ty.size() },
                &[offset],
            );
            shadow
        })
    }

    fn report_access(
        &mut self,
        b: &mut Builder,
        value: Value,
        root: Root,
        ty: Type,
        args: &[Value],
        old_shadow: Option<Value>,
    ) {
        let op = b[value].op;
        let is_local = self.program.roots[root].kind.space() == Space::Local;
        let manner = match op {
            Op::AtomicAt(..) if is_local && source::is_only_volatile(self.sources, b.origin) => {
                Manner::Volatile
            }
            Op::AtomicAt(..) => Manner::Atomic,
            _ if self.facts.guesses.contains(value) => Manner::Atomic,
            _ => Manner::Plain,
        };
        let writes = args.len() > 1;
        let may_order = match op {
            Op::AtomicAt(_, Atomic::Load | Atomic::Exchange | Atomic::CompareExchange) => true,
            Op::AtomicAt(..) => self.has_fences,
            _ => false,
        };
        let acquires = may_order && self.facts.used.contains(value);
        let mut words = vec![args[0]];
        if let Op::AtomicAt(_, Atomic::CompareExchange) = op {
            let old = b.emit(Op::Read(root), ty, &args[..1]);
            let fails = b.binary(Op::Ne, old, args[1]);
            words.push(b.resize(fails, 32, false));
        } else if writes && manner != Manner::Atomic {
            let old = b.emit(Op::Read(root), ty.as_int(), &args[..1]);
            let new = b.bits_of(args[1]);
            let changed = b.xor(old, new);
            let bits = old_shadow.map_or(changed, |unset| b.or(changed, unset));
            let changes = Shadow { bits, cause: bits }.is_unset(b);
            let is_silent = b.not(changes);
            words.push(b.resize(is_silent, 32, false));
        }
        let event = Event::Access { object: root.tag(), size: ty.size(), writes, manner, acquires };
        self.made.report(b, event, &words);
    }

    /// Copying a struct copies its padding, which is no fault.
    fn check_output(&mut self, b: &mut Builder, write: Value, root: Root, ty: Type, operands: &[Shadow]) {
        if operands.iter().all(|operand| operand.is_clean(b)) {
            return;
        }
        let stored = operands[0];
        let &[offset, value, ..] = &b.operands(write)[..] else { return };
        let first_lane = b.extract(stored.bits, 0);
        let first_byte = b.with(Op::And, first_lane, 0xff);
        let starts_unset = b.with(Op::Ne, first_byte, 0);
        let (is_unset, cause) = match self.copies.get(&b.origin).copied().unwrap_or_default() {
            // An optimizer copies a small struct as one integer. No struct starts with padding.
            BlockCopy::No if matches!(b[value].op, Op::Read(_)) && ty.is_int() && !ty.is_vector() => {
                (starts_unset, stored.cause)
            }
            BlockCopy::No => {
                let all = Shadow::of_all(b, Type::BOOL, operands);
                (all.bits, all.cause)
            }
            copy => {
                let data_bit = b.with(Op::And, stored.cause, DATA_BIT.into());
                let is_data = b.with(Op::Ne, data_bit, 0);
                // The bits that a word's fields leave over are padding too.
                let whole_lanes = b.with(Op::Eq, stored.bits, u64::MAX);
                let has_whole_lane = Shadow { bits: whole_lanes, ..stored }.is_unset(b);
                let lacks_data = b.and(is_data, has_whole_lane);
                let is_blank =
                    if copy == BlockCopy::Start { b.with(Op::Eq, first_lane, u64::MAX) } else { lacks_data };
                (b.or(lacks_data, is_blank), stored.cause)
            }
        };
        let event = Event::UnsetUse { purpose: Purpose::Output, object: root.tag(), size: ty.size() };
        self.made.report_if(b, is_unset, event, &[cause, offset]);
    }
}

fn lies_within(b: &mut Builder, offset: Value, size: u32, length: Value) -> Value {
    let starts = b.binary(Op::ULt, offset, length);
    let end = b.with(Op::Add, offset, size.into());
    let ends = b.binary(Op::ULe, end, length);
    b.and(starts, ends)
}

/// What a stray read gets counts as set, since that read is a finding already.
fn unset_bits(b: &mut Builder, twin: Root, offset: Value, ty: Type, fits: Value) -> Value {
    let set = b.emit(Op::Read(twin), ty.as_int(), &[offset]);
    let unset = b.not(set);
    let none = b.constant(ty.as_int(), 0);
    b.select(fits, unset, none)
}
