//! Picks each root's element type: that of its accesses where they agree, and 32-bit words otherwise.

use cranelift_entity::SecondaryMap;

use super::Provenance;
use crate::ir::*;
use crate::legalize::Target;
use crate::limits::MAX_ACCESSES;

/// A load, a store or an atomic, as far as choosing elements goes.
pub struct Access {
    /// A pointer is stored as its address.
    pub ty: Type,
    pub align: u32,
    pub reads: bool,
    pub writes: bool,
    pub is_atomic: bool,
}

impl Access {
    pub fn of(function: &Function, value: Value, pointer_align: impl FnOnce(Value) -> u32) -> Option<Self> {
        let Inst { op, ty, args, .. } = &function[value];
        let (promised, reads, writes) = match *op {
            Op::Load { align } => (align, true, false),
            Op::Store { align } => (align, false, true),
            Op::Atomic(op) => (0, op != Atomic::Store, op != Atomic::Load),
            _ => return None,
        };
        let ty = if reads { *ty } else { function[args[1]].ty };
        let (ty, is_atomic) = (if ty == Type::POINTER { Type::I32 } else { ty }, promised == 0);
        let align = if is_atomic { ty.size() } else { promised.max(pointer_align(args[0])) };
        Some(Self { ty, align, reads, writes, is_atomic })
    }

    /// The size of the smallest aligned piece that it falls into.
    fn grain(&self) -> u32 {
        align_at(self.align, self.ty.lane().size())
    }
}

#[derive(Clone, Default)]
struct Summary {
    /// The type of all accesses, or `void` once they disagree.
    common: Option<Type>,
    has_integers: bool,
    grain: Option<u32>,
    /// The smallest piece written, and where.
    write_grain: Option<(u32, Origin)>,
    atomic: Option<Type>,
}

pub fn choose(program: &mut Program, provenance: &Provenance, target: &Target) -> Result<()> {
    let mut summaries = SecondaryMap::<Root, Summary>::new();
    let mut touched = Vec::new();
    for (func, function) in program.live_functions() {
        for (value, inst) in function.instructions() {
            let Some(access) = Access::of(function, value, |pointer| provenance.of(func, pointer).align)
            else {
                continue;
            };
            let facts = provenance.of(func, inst.args[0]);
            if facts.is_decoded && facts.roots.len() == 1 {
                return Err(Error::new(
                    inst.origin,
                    "this pointer comes from an integer or from memory, not from an argument or variable of the kernel",
                ));
            }
            if access.is_atomic && access.ty == Type::I64 && !target.has(Type::I64) {
                let place = if target.is_webgpu { "on WebGPU" } else { "without 64-bit integers" };
                return Err(Error::new(inst.origin, format!("64-bit atomics are not supported {place}")));
            }
            for root in facts.targets(program, access.writes) {
                summaries[root].note(&access, &program.roots[root], inst.origin)?;
                touched.push((root, func, access.reads, access.writes));
            }
            if touched.len() > MAX_ACCESSES {
                let message =
                    format!("the kernel's pointers lead to more than the limit of {MAX_ACCESSES} accesses");
                return Err(Error::new(inst.origin, message));
            }
        }
    }

    for (root, func, reads, writes) in touched {
        let RootData { kind, usage, .. } = &mut program.roots[root];
        usage.read |= reads;
        usage.written |= writes;
        if matches!(*kind, RootKind::Private(Some(owner)) if owner != func) {
            *kind = RootKind::Private(None);
        }
    }
    for root in program.roots.keys() {
        let (data, summary) = (&mut program.roots[root], &summaries[root]);
        let element = summary.element(data, target);
        let is_shared = matches!(data.kind.space(), Space::Global | Space::Local);
        let narrow_store =
            summary.write_grain.filter(|&(grain, _)| is_shared && grain < element.lane().size());
        data.usage.element = element;
        data.usage.atomic = is_shared && summary.atomic.is_some() || narrow_store.is_some();
        if let Some((_, origin)) = narrow_store {
            program.note_emulation(Emulation::NarrowStores, origin);
        }
    }
    Ok(())
}

impl Summary {
    fn note(&mut self, access: &Access, root: &RootData, origin: Origin) -> Result<()> {
        let Access { ty, align, .. } = *access;
        self.common = Some(match self.common {
            _ if align < ty.stride() => Type::VOID,
            Some(common) if common.as_int() != ty.as_int() => Type::VOID,
            Some(common) if common != ty => ty.as_int(),
            _ => ty,
        });
        self.has_integers |= ty.lane() != Type::F32;
        let grain = access.grain();
        self.grain = Some(self.grain.map_or(grain, |smallest| smallest.min(grain)));
        if access.writes && self.write_grain.is_none_or(|(smallest, _)| grain < smallest) {
            self.write_grain = Some((grain, origin));
        }
        if access.is_atomic && self.atomic.replace(ty).is_some_and(|other| other != ty) {
            return Err(Error::new(
                origin,
                format!("`{}` has both 32-bit and 64-bit atomics, which is not supported", root.name),
            ));
        }
        Ok(())
    }

    fn element(&self, root: &RootData, target: &Target) -> Type {
        let (Some(common), Some(grain)) = (self.common, self.grain) else {
            // With no access to go by, the widest element asks least of the pointers into it.
            return if root.kind == RootKind::Printf { Type::I32 } else { Type::I32.with_lanes(4) };
        };
        let words = if self.has_integers || grain < 4 { Type::I32 } else { Type::F32 };
        // Narrow elements spare shared memory its atomics. Private memory has none to be spared.
        let is_narrow = grain < 4 && root.kind.space() != Space::Private;
        let candidates = [common, if is_narrow { Type::int(8 * grain) } else { words }, words];
        self.atomic
            .or_else(|| candidates.into_iter().find(|&ty| can_hold(root, ty, target)))
            .unwrap_or(Type::I32)
    }
}

fn can_hold(root: &RootData, ty: Type, target: &Target) -> bool {
    let features = &target.features;
    let fits = match &root.kind {
        RootKind::UniformBuffer(_) => ty.bits() == 32 && matches!(ty.lanes, 1 | 4),
        kind if kind.is_buffer() && ty.bits() == 8 => features.storage8.storage_buffer,
        kind if kind.is_buffer() && ty.bits() == 16 => features.storage16.storage_buffer,
        // WGSL has no literal for an infinity or a NaN.
        RootKind::Table(table) if target.is_webgpu && ty.is_float() => {
            (0..root.size).step_by(4).all(|offset| f32::from_bits(table.bits(offset, 4) as u32).is_finite())
        }
        _ => true,
    };
    fits && ty != Type::VOID && target.has(ty)
}
