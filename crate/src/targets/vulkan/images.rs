//! Vulkan has images and samplers. What it cannot tell a shader, the host passes as implicit arguments.
//!
//! It allows an unnormalized sampler only on a plain 1D or 2D image. For other images the sampler is a
//! normalized one, and the kernel divides its coordinates by the image's size.

use crate::ir::sampler_bits::{ADDRESSING, CLAMP, CLAMP_TO_EDGE, LINEAR, NORMALIZED};
use crate::ir::*;
use crate::signature::{Kernel, Parameter, ParameterKind, Pod};
use crate::sort::{sort_by_number, sort_distinct};
use crate::sources::Sources;
use crate::{ImageKind, Implicit, ImplicitValue, LiteralSampler, Options};

/// What binding a kernel's images adds to its interface.
#[derive(Default)]
pub struct Bound {
    /// The kernel with its implicit arguments after its own, if it has any.
    pub extended: Option<Kernel>,
    implicit: Vec<Implicit>,
    /// The ordinals of the images and samplers that the host must know about.
    pub used: Vec<u32>,
    literal_samplers: Vec<u8>,
}

pub fn bind(kernel: &Kernel, program: &mut Program, options: &Options) -> Bound {
    if kernel.parameters.iter().all(|parameter| parameter.image().is_none()) {
        return Bound::default();
    }
    if options.workarounds.swap_bgra_buffers {
        super::bgra::swap_channels_of_buffers(kernel, program);
    }
    let implicit = implicit_values(kernel, program, options);
    let mut used: Vec<u32> = implicit.iter().map(|implicit| implicit.of).collect();
    let mut literal_samplers = Vec::new();
    let word = |b: &mut Builder, of: u16, value, index: u32| {
        let position = implicit.iter().position(|&known| known == Implicit { of: of.into(), value })?;
        let argument = (kernel.parameters.len() + position) as u16;
        Some(b.emit(Op::Pod { argument, offset: 4 * index }, Type::I32, &[]))
    };
    program.functions[Program::KERNEL].rewrite(|b, value| {
        let Op::ImageAt(mut image_use) = b[value].op else { return None };
        let image = image_use.image;
        let kind = kernel.image_kind(image_use.image);
        used.push(image.into());
        let mask = match (image_use.op, image_use.sampler) {
            (ImageOp::Extent(axis), _) => return word(b, image, ImplicitValue::ImageSize, axis.into()),
            (ImageOp::ChannelType, _) => {
                return word(b, image, ImplicitValue::ImageFormat, 0)
                    .or_else(|| word(b, image, ImplicitValue::ChannelType, 0));
            }
            (ImageOp::ChannelOrder, _) => {
                return word(b, image, ImplicitValue::ImageFormat, 1)
                    .or_else(|| word(b, image, ImplicitValue::ChannelOrder, 0));
            }
            (_, None) => return None,
            (_, Some(Handle::Argument(sampler))) => {
                used.push(sampler.into());
                word(b, sampler, ImplicitValue::SamplerMask, 0)
            }
            (_, Some(Handle::Literal(mask))) => {
                let legal = legal_sampler(mask, kind);
                literal_samplers.push(legal);
                image_use.sampler = Some(Handle::Literal(legal));
                (legal & NORMALIZED != 0).then(|| b.i32(mask.into()))
            }
        };
        let at = coordinates(b, image, kind, b.operands(value)[0], mask);
        Some(b.emit(Op::ImageAt(image_use), b.ty(value), &[at]))
    });
    let extended = (!implicit.is_empty()).then(|| {
        let mut extended = kernel.clone();
        extended.parameters.extend(implicit.iter().map(|&implicit| parameter(kernel, implicit)));
        extended
    });
    Bound { extended, implicit, used, literal_samplers }
}

impl Bound {
    /// What the argument with this ordinal stands for, if it is implicit.
    pub fn implicit(&self, ordinal: usize) -> Option<Implicit> {
        let explicit = self.extended.as_ref()?.parameters.len() - self.implicit.len();
        Some(self.implicit[ordinal.checked_sub(explicit)?])
    }
}

/// One binding for each value. As in clspv, a module that could have any takes a set, used or not.
pub fn literal_samplers<'b>(
    kernels: impl Iterator<Item = &'b Bound>,
    sources: &Sources,
    take_set: impl FnOnce() -> u32,
) -> Vec<LiteralSampler> {
    let mut masks: Vec<u8> = kernels.flat_map(|bound| &bound.literal_samplers).copied().collect();
    sort_distinct(&mut masks, |&mask| mask.into());
    let mut functions = sources.modules.iter().flat_map(|module| module.functions.values());
    if masks.is_empty() && functions.all(|function| function.name != "__translate_sampler_initializer") {
        return Vec::new();
    }
    let set = take_set();
    masks
        .into_iter()
        .zip(0..)
        .map(|(mask, binding)| LiteralSampler { mask: mask.into(), set, binding })
        .collect()
}

fn needs_normalized(kind: ImageKind) -> bool {
    !matches!(kind, ImageKind::D1 | ImageKind::D2)
}

/// By argument, and a channel order before its type, as clspv has them.
fn implicit_values(kernel: &Kernel, program: &Program, options: &Options) -> Vec<Implicit> {
    // A query needs the type of the texels, which only a read or a write tells. clspv guesses floats, and
    // hosts that go by its reflection have no way to pass a size.
    let mut can_query = vec![options.embed_reflection; kernel.parameters.len()];
    program.image_uses().for_each(|it| can_query[usize::from(it.image)] |= it.op.texel().is_some());
    let is_r600 = |ordinal: usize| {
        matches!(kernel.parameters[ordinal].kind, ParameterKind::Image { is_r600: true, .. })
    };
    let needed = program.image_uses().filter_map(|image_use| match (image_use.op, image_use.sampler) {
        (_, Some(Handle::Argument(sampler))) if needs_normalized(kernel.image_kind(image_use.image)) => {
            Some((sampler, ImplicitValue::SamplerMask))
        }
        _ if is_r600(image_use.image.into()) => None,
        (ImageOp::Extent(_), _) if !can_query[usize::from(image_use.image)] => {
            Some((image_use.image, ImplicitValue::ImageSize))
        }
        (ImageOp::ChannelOrder, _) => Some((image_use.image, ImplicitValue::ChannelOrder)),
        (ImageOp::ChannelType, _) => Some((image_use.image, ImplicitValue::ChannelType)),
        _ => None,
    });
    let mut values: Vec<_> = needed.map(|(of, value)| Implicit { of: of.into(), value }).collect();
    for of in (0..kernel.parameters.len()).filter(|&ordinal| is_r600(ordinal)) {
        let described = [ImplicitValue::ImageSize, ImplicitValue::ImageFormat];
        values.extend(described.map(|value| Implicit { of: of as u32, value }));
    }
    sort_by_number(&mut values, |implicit| u64::from(implicit.of) << 8 | implicit.value as u64);
    values.dedup();
    values
}

fn parameter(kernel: &Kernel, Implicit { of, value }: Implicit) -> Parameter {
    let (prefix, size, type_name) = match value {
        ImplicitValue::ImageSize => ("size", 12, "__llvm_image_size"),
        ImplicitValue::ImageFormat => ("format", 8, "__llvm_image_format"),
        ImplicitValue::ChannelOrder => ("order", 4, "uint"),
        ImplicitValue::ChannelType => ("type", 4, "uint"),
        ImplicitValue::SamplerMask => ("mask", 4, "uint"),
    };
    let pod = Pod { size, stride: size, align: 4, ..Pod::default() };
    let owner = &kernel.parameters[of as usize];
    Parameter {
        name: format!("__{prefix}_{}", owner.name),
        kind: ParameterKind::Pod(pod),
        type_name: Some(type_name.into()),
        ..owner.clone()
    }
}

/// OpenCL leaves repeating undefined for unnormalized coordinates, and GPUs clamp them.
fn legal_sampler(mask: u8, kind: ImageKind) -> u8 {
    let clamps = mask & NORMALIZED == 0 && mask & ADDRESSING > CLAMP;
    let mask = if clamps { mask & !ADDRESSING | CLAMP_TO_EDGE } else { mask };
    if needs_normalized(kind) { mask | NORMALIZED } else { mask }
}

/// As floats. With a `mask`, the real sampler is normalized, and that is the one the kernel asked for.
fn coordinates(b: &mut Builder, image: u16, kind: ImageKind, at: Value, mask: Option<Value>) -> Value {
    let is_integer = b.ty(at).is_int();
    let floats = if is_integer { b.convert(Op::SignedToFloat, at, Type::F32) } else { at };
    let mut lanes = b.lanes(floats);
    let half = b.float(Type::F32, 0.5);
    for (lane, axis) in lanes.iter_mut().zip(0..) {
        if axis == kind.axes() {
            // Vulkan may round a tie either way.
            *lane = b.unary(Op::Rint, *lane);
            continue;
        }
        if is_integer {
            *lane = b.binary(Op::FAdd, *lane, half);
        }
        let Some(mask) = mask else { continue };
        let [is_linear, is_normalized] = [LINEAR, NORMALIZED].map(|bit| {
            let bit = b.with(Op::And, mask, bit.into());
            b.with(Op::Ne, bit, 0)
        });
        // The middle of a texel stays inside it however the division rounds.
        let corner = b.unary(Op::Floor, *lane);
        let middle = b.binary(Op::FAdd, corner, half);
        let place = if is_integer { *lane } else { b.select(is_linear, *lane, middle) };
        let extent = ImageUse { op: ImageOp::Extent(axis), image, sampler: None };
        let extent = b.emit(Op::ImageAt(extent), Type::I32, &[]);
        let extent = b.convert(Op::UnsignedToFloat, extent, Type::F32);
        let scaled = b.binary(Op::FDiv, place, extent);
        *lane = if is_integer { scaled } else { b.select(is_normalized, *lane, scaled) };
    }
    b.construct(&lanes)
}
