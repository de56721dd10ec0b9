//! What the passes know of a target: what it can do, its limits, and the faults of its drivers.

use crate::ir::{FmaPolicy, Hardware, MAX_SUBGROUP_SIZE, Scalar, Semantics, Type};
use crate::{Features, Workarounds};

#[derive(Clone, Copy)]
pub struct Target {
    /// The optional types.
    pub features: Features,
    pub capabilities: Capabilities,
    /// Without them, they are emulated.
    pub subgroups: Option<Subgroups>,
    pub limits: Limits,
    pub quirks: Quirks,
    /// Those that the host asks for, since it knows the driver.
    pub workarounds: Workarounds,
    /// Ends the sentence "64-bit atomics are not supported", where there are none.
    pub without_wide_atomics: &'static str,
}

#[derive(Clone, Copy)]
pub struct Capabilities {
    /// The program is compiled for one set of buffers, so two roots are never one buffer, and none is null.
    pub distinct_buffers: bool,
    /// Memory is bytes, which an access of any type and alignment may read and write. Two roots may overlap.
    pub untyped_memory: bool,
    pub volatile_accesses: bool,
    /// An infinity, a NaN and a negative zero can stand in a table.
    pub special_float_literals: bool,
    /// Floats can be marked so that their sums keep their order.
    pub ordered_float_sums: bool,
    pub half_packing: HalfPacking,
    pub packed_dots: bool,
    /// Doubles are about as fast as floats, and each operation on them is rounded as IEEE 754 says.
    pub quick_doubles: bool,
    /// A barrier may stand where nothing proves that all work-items reach it.
    pub unproven_barriers: bool,
}

/// Whether it has instructions between a float and the bits of a half.
#[derive(Clone, Copy, PartialEq)]
pub enum HalfPacking {
    None,
    /// They may round either way, so they serve only for floats that are halves already.
    Loose,
    /// They round to the nearest, and keep subnormals, infinities and NaN.
    Exact,
}

/// The hardware's.
#[derive(Clone, Copy)]
pub struct Subgroups {
    /// The kernel may run with any power of two from this size to the next.
    pub min_size: u32,
    pub max_size: u32,
    /// The host can choose among those sizes.
    pub size_control: bool,
    /// The device says how it has divided a group. Otherwise the group runs along x, and is divided in order.
    pub reports_division: bool,
    pub barriers: bool,
    /// Scans of other operations than sums and products.
    pub all_scans: bool,
}

/// `None` where the target takes all that the compiler does.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Of private arrays, for each work-item.
    pub private_bytes: Option<u64>,
    pub switch_cases: Option<usize>,
    /// Of loops and the conditions between them.
    pub nesting: Option<u32>,
    /// With all calls inlined, the instructions past which a driver keeps the user waiting.
    pub quick_size: Option<u64>,
}

/// Faults of drivers that may run the code. No host tells us which it has, so every kernel avoids them.
#[derive(Clone, Copy, Default)]
pub struct Quirks {
    /// Some devices round an unsigned integer of 2^31 or more twice on its way to a float.
    pub rounds_large_unsigned_twice: bool,
    /// Safari takes a negative number for 0 in a square root.
    pub clamps_negative_roots: bool,
    /// Mesa's rounding of doubles loses the half that decides a tie, and its truncation keeps some fractions.
    pub misrounds_doubles: bool,
    /// Mesa 22's lavapipe drops the work-items that pass more fences than the first.
    pub takes_fences_for_barriers: bool,
    /// Mesa 22's lavapipe lets the work-items that stay in a loop overwrite what another computed in its last
    /// round, unless that passes through the loop's header.
    pub loses_last_round: bool,
    /// SwiftShader's time to build a loop doubles with each `if` in it that has an `else`.
    pub walks_every_path: bool,
}

impl Subgroups {
    /// Sizes that no device has say nothing, and so stand for any.
    pub fn plausible_sizes(min: u32, max: u32) -> [u32; 2] {
        let is_plausible =
            min.is_power_of_two() && max.is_power_of_two() && min <= max && max <= MAX_SUBGROUP_SIZE;
        if is_plausible { [min, max] } else { [1, MAX_SUBGROUP_SIZE] }
    }
}

impl Target {
    /// What lowering must know, with the defaults for all that a source or an option may change.
    pub fn semantics(&self, hardware_fma: bool) -> Semantics {
        let hardware = Hardware {
            float16: self.has(Type::F16),
            float64: self.has(Type::F64),
            packed_dots: self.capabilities.packed_dots,
            quick_doubles: self.capabilities.quick_doubles,
            ordered_float_sums: self.capabilities.ordered_float_sums,
            nan_roots: !self.quirks.clamps_negative_roots,
        };
        let fma = if hardware_fma { FmaPolicy::Hardware } else { FmaPolicy::Software };
        Semantics { fma, hardware, printf: true, ..Semantics::default() }
    }

    pub fn has(&self, ty: Type) -> bool {
        let features = &self.features;
        match ty.scalar {
            Scalar::Void | Scalar::Pointer | Scalar::Int(1 | 32) | Scalar::Float(32) => true,
            Scalar::Int(8) => features.int8,
            Scalar::Int(16) => features.int16,
            Scalar::Int(64) => features.int64,
            // A half is converted and stored by way of its bits.
            Scalar::Float(16) => {
                features.float16 && (features.int16 || self.capabilities.half_packing != HalfPacking::None)
            }
            Scalar::Float(64) => features.float64,
            Scalar::Int(_) | Scalar::Float(_) => false,
        }
    }
}
