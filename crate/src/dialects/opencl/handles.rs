//! Tells image and sampler parameters from others, in each way that clang has spelled them.

use crate::llvm::{ConstantKind, Function, InstId, Module, Opcode, Operand, Type};
use crate::signature::ParameterKind;
use crate::{ImageAccess, ImageKind, ImageType};

/// What a kernel's metadata says of one parameter. A missing row gives empty strings.
#[derive(Clone, Copy)]
pub struct Spelling<'m> {
    pub type_name: &'m str,
    pub base_type: &'m str,
    pub access: &'m str,
}

/// Nothing for a parameter that is neither. An error continues "the argument ...".
pub fn kind(
    module: &Module,
    function: &Function,
    ordinal: usize,
    spelling: Spelling,
) -> Result<Option<ParameterKind>, String> {
    let ty = &module.types[function.parameters[ordinal].ty];
    let (name, access) = match ty {
        Type::Target { name, integers } if name == "spirv.Image" => target_image(integers),
        Type::Target { name, .. } if name == "spirv.Sampler" => ("sampler", None),
        Type::Target { name, .. } => return Err(format!("has the type `{name}`, which is not supported")),
        Type::Pointer { .. } | Type::Int(32) => {
            let structure = match ty {
                Type::Pointer { opaque_pointee: Some(name), .. } => name.strip_prefix("opencl."),
                _ => None,
            };
            let mut names = structure.into_iter().chain([spelling.base_type, spelling.type_name]);
            let Some(found) = names.find_map(split_name) else { return Ok(None) };
            found
        }
        _ => return Ok(None),
    };
    // A depth image is one of a single channel.
    let kind = match name.strip_suffix("_depth").unwrap_or(name) {
        "sampler" => return Ok(Some(ParameterKind::Sampler)),
        "image1d" => ImageKind::D1,
        "image1d_array" => ImageKind::D1Array,
        "image1d_buffer" => ImageKind::D1Buffer,
        "image2d" => ImageKind::D2,
        "image2d_array" => ImageKind::D2Array,
        "image3d" => ImageKind::D3,
        _ => return Err("is a kind of image that is not supported, such as a multisampled one".into()),
    };
    let access = match (access, spelling.access) {
        (Some(access), _) => access,
        (_, "read_only") => ImageAccess::ReadOnly,
        (_, "write_only") => ImageAccess::WriteOnly,
        (_, "read_write") => ImageAccess::ReadWrite,
        (_, "") if is_written(module, function, ordinal) => ImageAccess::WriteOnly,
        (_, "") => ImageAccess::ReadOnly,
        (_, other) => return Err(format!("is an image, so its access cannot be `{other}`")),
    };
    Ok(Some(ParameterKind::Image { ty: ImageType { kind, access }, is_r600: is_r600(module) }))
}

/// From `image2d_t`, `image2d_ro_t` or a linker's `image2d_t.1`: the stem, and the access if it is there.
fn split_name(name: &str) -> Option<(&str, Option<ImageAccess>)> {
    let name = name.split('.').next()?.rsplit(' ').next()?.strip_suffix("_t")?;
    let (stem, access) = match name.rsplit_once('_') {
        Some((stem, "ro")) => (stem, Some(ImageAccess::ReadOnly)),
        Some((stem, "wo")) => (stem, Some(ImageAccess::WriteOnly)),
        Some((stem, "rw")) => (stem, Some(ImageAccess::ReadWrite)),
        _ => (name, None),
    };
    let is_image = matches!(stem.split('_').next()?, "image1d" | "image2d" | "image3d");
    (is_image || stem == "sampler").then_some((stem, access))
}

/// From the operands of `OpTypeImage`: dimension, depth, arrayed, multisampled, sampled, format, access.
fn target_image(operands: &[u32]) -> (&'static str, Option<ImageAccess>) {
    let name = match operands {
        [0, _, 0, 0, ..] => "image1d",
        [0, _, 1, 0, ..] => "image1d_array",
        [1, _, 0, 0, ..] => "image2d",
        [1, _, 1, 0, ..] => "image2d_array",
        [2, _, 0, 0, ..] => "image3d",
        [5, _, 0, 0, ..] => "image1d_buffer",
        _ => "",
    };
    let accesses = [ImageAccess::ReadOnly, ImageAccess::WriteOnly, ImageAccess::ReadWrite];
    (name, operands.get(6).and_then(|&access| accesses.get(access as usize).copied()))
}

/// With no access in the type or the metadata, what the kernel itself does must tell.
fn is_written(module: &Module, function: &Function, ordinal: usize) -> bool {
    let mut instructions = function.blocks.iter().cloned().flatten();
    instructions.any(|id| {
        let instruction = &module.instructions[InstId::from_u32(id)];
        matches!(instruction.opcode, Opcode::Call { .. })
            && matches!(instruction.operands[..], [Operand::Constant(callee), image, ..]
                if image == Operand::Parameter(ordinal as u32)
                    && matches!(module.constants[callee].kind, ConstantKind::Function(callee)
                        if module.functions[callee].name.contains("write_image")))
    })
}

fn is_r600(module: &Module) -> bool {
    module.triple.starts_with("r600")
        || module.functions.values().any(|function| function.name.starts_with("llvm.OpenCL."))
}
