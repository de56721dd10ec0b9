//! Images and samplers. [`handles`] ties each operation to its arguments, and each target then binds it.

mod bgra;
mod handles;
pub mod vulkan;
pub mod webgpu;

pub use handles::resolve_handles;

use crate::ImageKind;
use crate::dialects::Kernel;
use crate::ir::{ImageUse, Op, Program};

/// They are all in the kernel, since a function that has one is inlined.
fn uses(program: &Program) -> impl Iterator<Item = ImageUse> {
    program.kernel().instructions().filter_map(|(_, inst)| match inst.op {
        Op::ImageAt(image_use) => Some(image_use),
        _ => None,
    })
}

fn kind_of(kernel: &Kernel, image_use: ImageUse) -> ImageKind {
    kernel.image(image_use.image).expect("handles are checked").kind
}
