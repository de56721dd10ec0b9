//! Image instructions, with the types and variables that they need.
//!
//! SPIR-V puts the type of the texels in an image's type, where OpenCL has it in each call. So an image has
//! one variable for each type that it is used at, all on its one binding.

use rspirv::dr::Operand;
use rspirv::spirv::{Capability, Decoration, Dim, ImageFormat, ImageOperands, Op as Spv, StorageClass, Word};

use super::control::FunctionWriter;
use super::module::{Module, ids};
use super::resources::bind;
use crate::ir::{Handle, ImageOp, ImageUse, Op, Texel, Type};
use crate::{ImageAccess, ImageKind, ImageType};

impl FunctionWriter<'_, '_, '_> {
    pub fn image(&mut self, image_use: ImageUse, args: &[Word]) -> Option<Word> {
        let ImageUse { op, image: ordinal, sampler } = image_use;
        let ty = self.resources.unit.kernel.image(ordinal).expect("handles are checked");
        let texel = op.texel().unwrap_or_else(|| self.usual_texel(ordinal));
        let image_type = image_type(self.module, ty, texel);
        let image = self.load_handle(Handle::Argument(ordinal), image_type);
        let has_levels = ty.access == ImageAccess::ReadOnly && ty.kind != ImageKind::D1Buffer;
        let level =
            |module: &mut Module, ty| [ImageOperands::LOD.into(), Operand::IdRef(module.constant(ty, 0))];

        let mut operands = ids(&[&[image], args].concat());
        let opcode = match (op, sampler) {
            (ImageOp::Extent(axis), _) => return Some(self.extent(image, ty.kind, has_levels, axis)),
            (ImageOp::Write(_), _) => {
                self.module.require(Capability::StorageImageWriteWithoutFormat);
                if texel == Texel::Signed {
                    let signed = color_type(self.module, texel);
                    operands[2] = Operand::IdRef(self.emit_typed(Spv::Bitcast, signed, ids(&args[1..])));
                }
                self.effect(Spv::ImageWrite, operands);
                return None;
            }
            (_, Some(sampler)) => {
                let sampler_type = self.module.compound_type(Spv::TypeSampler, &[]);
                let parts = ids(&[image, self.load_handle(sampler, sampler_type)]);
                let combined = self.module.compound_type(Spv::TypeSampledImage, &[image_type]);
                operands[0] = Operand::IdRef(self.emit_typed(Spv::SampledImage, combined, parts));
                operands.extend(level(self.module, Type::F32));
                Spv::ImageSampleExplicitLod
            }
            _ if ty.access == ImageAccess::ReadOnly => {
                operands.extend(has_levels.then(|| level(self.module, Type::I32)).into_iter().flatten());
                Spv::ImageFetch
            }
            _ => {
                self.module.require(Capability::StorageImageReadWithoutFormat);
                Spv::ImageRead
            }
        };
        let result = color_type(self.module, texel);
        let color = self.emit_typed(opcode, result, operands);
        Some(if texel == Texel::Signed { self.emit(Spv::Bitcast, texel.color(), &[color]) } else { color })
    }

    /// A query says nothing about texels, so it goes by the kernel's reads and writes.
    fn usual_texel(&self, image: u16) -> Texel {
        let texel = self.function.values.values().find_map(|inst| match inst.op {
            Op::ImageAt(other) if other.image == image => other.op.texel(),
            _ => None,
        });
        texel.unwrap_or(Texel::Float)
    }

    fn extent(&mut self, image: Word, kind: ImageKind, has_levels: bool, axis: u8) -> Word {
        self.module.require(Capability::ImageQuery);
        let ty = Type::I32.with_lanes(kind.rank());
        let size = if has_levels {
            let level = self.module.u32(0);
            self.emit(Spv::ImageQuerySizeLod, ty, &[image, level])
        } else {
            self.emit(Spv::ImageQuerySize, ty, &[image])
        };
        if ty.is_vector() { self.extract(Type::I32, size, axis.into()) } else { size }
    }

    fn load_handle(&mut self, handle: Handle, ty: Word) -> Word {
        let variable = self.resources.handles.get(&(handle, ty)).copied();
        let variable = variable.unwrap_or_else(|| self.declare_handle(handle, ty));
        self.emit_typed(Spv::Load, ty, ids(&[variable]))
    }

    fn declare_handle(&mut self, handle: Handle, ty: Word) -> Word {
        let (name, place, image) = match handle {
            Handle::Argument(ordinal) => {
                let argument = self.resources.argument(ordinal.into());
                (&*argument.name, argument.set.zip(argument.binding), argument.image)
            }
            Handle::Literal(mask) => {
                let sampler =
                    self.resources.map.literal_samplers.iter().find(|it| it.mask == u32::from(mask));
                ("sampler", sampler.map(|sampler| (sampler.set, sampler.binding)), None)
            }
        };
        let variable = self.resources.variable(self.module, name, StorageClass::UniformConstant, ty, None);
        let (set, binding) = place.expect("the map has it");
        bind(self.module, variable, set, binding);
        match image.map(|image| image.access) {
            Some(ImageAccess::WriteOnly) => self.module.decorate(variable.id, Decoration::NonReadable, None),
            Some(ImageAccess::ReadWrite) => self.module.decorate(variable.id, Decoration::Coherent, None),
            _ => {}
        }
        self.resources.handles.insert((handle, ty), variable.id);
        variable.id
    }
}

/// Here alone a sign matters: it must be that of the image's format.
fn lane_type(module: &mut Module, texel: Texel) -> Word {
    match texel {
        Texel::Signed => module.once(Spv::TypeInt, &[], |module| {
            module.global(Spv::TypeInt, None, vec![32u32.into(), 1u32.into()])
        }),
        _ => module.ty(texel.color().lane()),
    }
}

fn color_type(module: &mut Module, texel: Texel) -> Word {
    match texel {
        Texel::Signed => module.once(Spv::TypeVector, &[], |module| {
            let operands = vec![Operand::IdRef(lane_type(module, texel)), 4u32.into()];
            module.global(Spv::TypeVector, None, operands)
        }),
        _ => module.ty(texel.color()),
    }
}

fn image_type(module: &mut Module, ImageType { kind, access }: ImageType, texel: Texel) -> Word {
    let is_storage = access != ImageAccess::ReadOnly;
    let (dimension, capabilities) = match kind {
        ImageKind::D1 | ImageKind::D1Array => {
            (Dim::Dim1D, Some([Capability::Sampled1D, Capability::Image1D]))
        }
        ImageKind::D1Buffer => (Dim::DimBuffer, Some([Capability::SampledBuffer, Capability::ImageBuffer])),
        ImageKind::D2 | ImageKind::D2Array => (Dim::Dim2D, None),
        ImageKind::D3 => (Dim::Dim3D, None),
    };
    if let Some(capabilities) = capabilities {
        module.require(capabilities[usize::from(is_storage)]);
    }
    let lane = lane_type(module, texel);
    module.once(Spv::TypeImage, &[lane, kind as Word, is_storage.into()], |module| {
        // Depth, arrayed, multisampled, and 1 for sampled or 2 for storage.
        let flags = [0, kind.is_array().into(), 0, 1 + u32::from(is_storage)].map(Operand::LiteralBit32);
        let mut operands = vec![Operand::IdRef(lane), dimension.into()];
        operands.extend(flags.into_iter().chain([ImageFormat::Unknown.into()]));
        module.global(Spv::TypeImage, None, operands)
    })
}
