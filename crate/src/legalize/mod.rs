//! Rewrites what the target lacks in terms of what it has. WGSL is the target with no optional feature.

mod cancellation;
mod demote;
mod emulate;
mod limbs;
mod meeting_points;
mod memory;
mod retype;
mod rounding;
mod switches;
mod wide;
mod workarounds;

pub use cancellation::pin_cancelling_sums;
pub use demote::doubles_to_floats;
pub use emulate::emulate;
pub use limbs::split_integers;
pub use meeting_points::loop_over_meeting_points;
pub use memory::{VARIABLES_ADDRESS, assign_roots, resolve_pointers};
pub use rounding::{Rounding, int_to_float, narrow_float, widen_half};
pub use switches::split_long_switches;
pub use workarounds::avoid_faulty_arithmetic;

use crate::ir::{Scalar, Type};
use crate::{Features, Workarounds};

#[derive(Clone, Copy)]
pub struct Target {
    pub features: Features,
    pub workarounds: Workarounds,
    pub is_webgpu: bool,
}

impl Target {
    pub fn webgpu() -> Self {
        Self { features: Features::NONE, workarounds: Workarounds::default(), is_webgpu: true }
    }

    pub fn has(&self, ty: Type) -> bool {
        let features = &self.features;
        match ty.scalar {
            Scalar::Void | Scalar::Pointer | Scalar::Int(1 | 32) | Scalar::Float(32) => true,
            Scalar::Int(8) => features.int8,
            Scalar::Int(16) => features.int16,
            Scalar::Int(64) => features.int64,
            // A half is converted and stored by way of its bits.
            Scalar::Float(16) => features.float16 && features.int16,
            Scalar::Float(64) => features.float64,
            _ => false,
        }
    }
}
