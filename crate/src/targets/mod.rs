//! What the compiler writes. Each target describes itself to the passes, lays out the host's interface, and
//! prints the trees. None knows another.

pub mod cpu;
pub mod vulkan;
pub mod webgpu;
