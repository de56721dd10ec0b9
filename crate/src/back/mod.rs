//! The writers. Each prints the structured tree and decides nothing hard; neither knows the other.

pub mod spirv;
pub mod wgsl;
