//! Some devices have no BGRA format for texel buffers. Their host binds such an image as RGBA, and tells the
//! kernel its channel order.

use crate::ImageKind;
use crate::ir::*;
use crate::signature::Kernel;

pub fn swap_channels_of_buffers(kernel: &Kernel, program: &mut Program) {
    program.functions[Program::KERNEL].rewrite(|b, value| {
        let Inst { op: op @ Op::ImageAt(image_use), ty, .. } = b[value] else { return None };
        let args = b.operands(value);
        match image_use.op {
            _ if kernel.image_kind(image_use.image) != ImageKind::D1Buffer => None,
            ImageOp::Read(_) => {
                let color = b.emit(op, ty, &args);
                Some(swap_if_bgra(b, image_use, color))
            }
            ImageOp::Write(_) => {
                let color = swap_if_bgra(b, image_use, args[1]);
                Some(b.emit(op, ty, &[args[0], color]))
            }
            _ => None,
        }
    });
}

fn swap_if_bgra(b: &mut Builder, image_use: ImageUse, color: Value) -> Value {
    let order = b.emit(Op::ImageAt(ImageUse { op: ImageOp::ChannelOrder, ..image_use }), Type::I32, &[]);
    let is_bgra = b.with(Op::Eq, order, BGRA.into());
    let mut channels = b.lanes(color);
    channels.swap(0, 2);
    let swapped = b.construct(&channels);
    b.select(is_bgra, swapped, color)
}
