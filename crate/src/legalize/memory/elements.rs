//! Picks each root's element type: that of its accesses where they agree, and 32-bit words otherwise.

use cranelift_entity::SecondaryMap;

use super::access::Access;
use crate::ir::*;
use crate::limits::MAX_ACCESSES;
use crate::provenance::{Facts, Provenance};
use crate::target::Target;

/// What all accesses of one root have in common.
#[derive(Clone, Default)]
struct Summary {
    types: Agreement,
    /// The same for the accesses that write.
    written_types: Agreement,
    /// The least that is known to divide the offset of a load, but for its constant part.
    load_base_align: Option<u32>,
    has_integers: bool,
    has_wide_lanes: bool,
    /// In bytes, the smallest aligned piece that any falls into.
    grain: Option<u32>,
    /// The same for those that write, with the place of one that is so small.
    write_grain: Option<(u32, Origin)>,
    atomic_type: Option<Type>,
    is_read: bool,
    is_volatile: bool,
    /// A function other than the one that declares it has an access.
    is_lent: bool,
}

#[derive(Clone, Copy, Default)]
enum Agreement {
    #[default]
    NoAccess,
    /// Each access is one whole, aligned element of this type, or of another with its shape.
    On(Type),
    None,
}

pub fn choose(program: &mut Program, provenance: &Provenance, target: &Target) -> Result<()> {
    let summaries = summarize(program, provenance, target)?;
    for root in program.roots.keys() {
        let summary = &summaries[root];
        let data = &mut program.roots[root];
        if summary.is_lent {
            data.kind = RootKind::Private(None);
        }
        let is_shared = matches!(data.kind.space(), Space::Global | Space::Local);
        let is_written = summary.write_grain.is_some();
        let volatile = is_shared && summary.is_volatile;
        // Atomics do as well where a target has no volatile accesses.
        let needs_atomics = volatile && is_written && !target.capabilities.volatile_accesses;
        let element = match data.kind {
            // Its length is asked for in words.
            RootKind::Printf => Type::I32,
            _ if target.capabilities.untyped_memory => Type::VOID,
            _ if needs_atomics => Type::I32,
            _ => summary.element(data, target),
        };
        let narrow_store =
            summary.write_grain.filter(|&(grain, _)| is_shared && grain < element.lane().size());
        let atomic = is_shared && summary.atomic_type.is_some() || narrow_store.is_some() || needs_atomics;
        data.usage =
            Usage { element, read: summary.is_read, written: is_written, atomic, volatile, ..data.usage };
        if let Some((_, origin)) = narrow_store {
            program.note_emulation(Emulation::NarrowStores, origin);
        }
    }
    Ok(())
}

fn summarize(
    program: &Program,
    provenance: &Provenance,
    target: &Target,
) -> Result<SecondaryMap<Root, Summary>> {
    let mut summaries = SecondaryMap::<Root, Summary>::new();
    let mut count = 0;
    for (func, function) in program.live_functions() {
        for (value, inst) in function.instructions() {
            if inst.op == Op::MarkVolatile {
                provenance
                    .of(func, inst.args[0])
                    .roots
                    .iter()
                    .for_each(|&root| summaries[root].is_volatile = true);
            }
            let Some(access) = Access::of(function, value) else { continue };
            let facts = provenance.of(func, inst.args[0]);
            let access = access.aligned_to(facts.align);
            check(&access, facts, target).map_err(|message| Error::new(inst.origin, message))?;
            let base_align = provenance.of(func, function.split_offset(inst.args[0]).0).align;
            for root in facts.targets(program, access.writes) {
                let data = &program.roots[root];
                summaries[root].note(&access, data, inst.origin, target)?;
                if access.reads {
                    let known = summaries[root].load_base_align.get_or_insert(base_align);
                    *known = base_align.min(*known);
                }
                summaries[root].is_lent |=
                    matches!(data.kind, RootKind::Private(Some(owner)) if owner != func);
                count += 1;
            }
            if count > MAX_ACCESSES {
                let message =
                    format!("the kernel's pointers lead to more than the limit of {MAX_ACCESSES} accesses");
                return Err(Error::new(inst.origin, message));
            }
        }
    }
    Ok(summaries)
}

fn check(access: &Access, pointer: &Facts, target: &Target) -> std::result::Result<(), String> {
    if pointer.is_foreign || pointer.is_decoded && !pointer.has_address() {
        return Err("this pointer comes from an integer or from memory, not from an argument or variable of the \
                    kernel; an address from the host or from an earlier launch means nothing, so keep an index"
            .into());
    }
    if access.is_atomic && access.ty == Type::I64 && !target.has(Type::I64) {
        return Err(format!("64-bit atomics are not supported {}", target.without_wide_atomics));
    }
    Ok(())
}

impl Agreement {
    fn and(self, access: &Access) -> Self {
        let ty = access.ty;
        match self {
            _ if access.align < ty.stride() => Self::None,
            Self::NoAccess => Self::On(ty),
            Self::On(common) if common == ty => Self::On(ty),
            Self::On(common) if common.as_int() == ty.as_int() => Self::On(ty.as_int()),
            Self::On(_) | Self::None => Self::None,
        }
    }
}

impl Summary {
    fn note(&mut self, access: &Access, root: &RootData, origin: Origin, target: &Target) -> Result<()> {
        let ty = access.ty;
        self.types = self.types.and(access);
        if access.writes {
            self.written_types = self.written_types.and(access);
        }
        self.has_integers |= ty.lane() != Type::F32;
        self.has_wide_lanes |= ty.bits() > 32;
        self.is_read |= access.reads;
        let grain = align_at(access.align, ty.lane().size());
        self.grain = Some(self.grain.map_or(grain, |smallest| smallest.min(grain)));
        if access.writes && self.write_grain.is_none_or(|(smallest, _)| grain < smallest) {
            self.write_grain = Some((grain, origin));
        }
        let mixes_atomics = access.is_atomic && self.atomic_type.replace(ty).is_some_and(|other| other != ty);
        if mixes_atomics && !target.capabilities.untyped_memory {
            let message =
                format!("`{}` has both 32-bit and 64-bit atomics, which is not supported", root.name);
            return Err(Error::new(origin, message));
        }
        Ok(())
    }

    /// The vector of a local array that is written in whole vectors, and read in lanes that are known. A buffer
    /// cannot have that, since it may end within its last vector.
    fn written_vector(&self, root: &RootData) -> Option<Type> {
        let Agreement::On(ty) = self.written_types else { return None };
        let are_lanes_known =
            self.grain == Some(4) && !self.has_wide_lanes && self.load_base_align >= Some(ty.stride());
        let element = if self.has_integers { ty.as_int() } else { ty };
        (root.kind.space() == Space::Local && matches!(ty.lanes, 2 | 4) && are_lanes_known).then_some(element)
    }

    fn element(&self, root: &RootData, target: &Target) -> Type {
        if let Some(ty) = self.atomic_type {
            return ty;
        }
        let Some(grain) = self.grain else {
            // With no access to go by, the widest element asks least of the pointers into it.
            return Type::I32.with_lanes(4);
        };
        let common = if let Agreement::On(ty) = self.types { Some(ty) } else { None };
        // Narrow elements spare shared memory its atomics. Private memory has none to be spared.
        let narrow = (grain < 4 && root.kind.space() != Space::Private).then(|| Type::int(8 * grain));
        let floats = (grain >= 4 && !self.has_integers).then_some(Type::F32);
        [common, self.written_vector(root), narrow, floats]
            .into_iter()
            .flatten()
            .find(|&ty| can_hold(root, ty, target))
            .unwrap_or(Type::I32)
    }
}

fn can_hold(root: &RootData, ty: Type, target: &Target) -> bool {
    let features = &target.features;
    let fits = match &root.kind {
        RootKind::UniformBuffer(_) => ty.bits() == 32 && matches!(ty.lanes, 1 | 4),
        kind if kind.is_buffer() && ty.bits() == 8 => features.storage8.storage_buffer,
        kind if kind.is_buffer() && ty.bits() == 16 => features.storage16.storage_buffer,
        RootKind::Table(table) if ty.is_float() && !target.capabilities.special_float_literals => {
            ty.bits() == 32
                && (0..root.size)
                    .step_by(4)
                    .all(|offset| is_ordinary(f32::from_bits(table.bits(offset, 4) as u32)))
        }
        _ => true,
    };
    fits && target.has(ty)
}

fn is_ordinary(number: f32) -> bool {
    number.is_finite() && number.to_bits() != (-0f32).to_bits()
}
