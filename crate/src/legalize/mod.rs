//! Rewrites what the target lacks in terms of what it has. WGSL is the target with no optional feature.

mod demote;
mod emulate;
mod limbs;
mod meeting_points;
mod memory;
mod retype;
mod rounding;

pub use demote::doubles_to_floats;
pub use emulate::emulate;
pub use limbs::split_integers;
pub use meeting_points::loop_over_meeting_points;
pub use memory::{Provenance, VARIABLES_ADDRESS, assign_roots, resolve_pointers};
pub use rounding::{Rounding, int_to_float, narrow_float, widen_half};

use crate::Features;
use crate::ir::{Scalar, Type};

#[derive(Clone, Copy)]
pub struct Target {
    pub features: Features,
    pub is_webgpu: bool,
}

impl Target {
    pub const WEBGPU: Self = Self { features: Features::NONE, is_webgpu: true };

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
