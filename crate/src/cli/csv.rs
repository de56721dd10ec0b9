//! The descriptor map as `clspv-reflection` prints it.

use crate::{Argument, ArgumentKind, Compiled, ImplicitValue, InitializedBuffer, SpecConstantKind};

pub(super) fn descriptor_map(compiled: &Compiled, pods_are_clustered: bool) -> String {
    let map = &compiled.descriptor_map;
    let mut rows = Vec::new();
    for value in &compiled.push_constants {
        let name = value.kind.name();
        rows.push(format!("pushconstant,name,{name},offset,{},size,{}", value.offset, value.size));
    }
    for sampler in &map.literal_samplers {
        let mask = sampler.mask;
        let set = sampler.set;
        let binding = sampler.binding;
        let expression = sampler_expression(mask);
        rows.push(format!(
            "sampler,{mask},samplerExpr,\"{expression}\",descriptorSet,{set},binding,{binding}"
        ));
    }
    for (label, buffer) in [("constant", &map.constants), ("variables", &map.variables)] {
        if let Some(buffer @ InitializedBuffer { set, binding, .. }) = buffer {
            rows.push(format!(
                "{label},descriptorSet,{set},binding,{binding},kind,buffer,hexbytes,{}",
                buffer.hex()
            ));
        }
    }
    for kernel in &map.kernels {
        let name = field(&kernel.name);
        rows.push(format!("kernel_decl,{name}"));
        // A cluster of plain data comes last. Without one, local arguments do.
        let has_cluster = pods_are_clustered && kernel.arguments.iter().any(is_pod);
        let is_last = |it: &Argument| if has_cluster { is_pod(it) } else { it.kind == ArgumentKind::Local };
        for last in [false, true] {
            let group = kernel.arguments.iter().filter(|argument| is_last(argument) == last);
            rows.extend(group.map(|argument| format!("kernel,{name},{}", argument_fields(argument))));
        }
        let described = kernel.implicit_arguments.iter().filter(|argument| has_row(argument));
        rows.extend(described.map(|argument| format!("kernel,{name},{}", argument_fields(argument))));
    }
    for constant in &map.spec_constants {
        rows.push(format!("spec_constant,{},spec_id,{}", spec_constant_name(constant.kind), constant.id));
    }
    rows.iter().flat_map(|row| [row, "\n"]).collect()
}

/// The other implicit arguments are clspv's too, and it prints no row for them.
fn has_row(argument: &Argument) -> bool {
    argument
        .implicit
        .is_some_and(|it| matches!(it.value, ImplicitValue::ImageSize | ImplicitValue::ImageFormat))
}

fn is_pod(argument: &Argument) -> bool {
    matches!(argument.kind, ArgumentKind::Pod | ArgumentKind::PodUbo | ArgumentKind::PodPushconstant)
}

fn argument_fields(argument: &Argument) -> String {
    let Argument { ordinal, offset, size, .. } = argument;
    let mut text = format!("arg,{},argOrdinal,{ordinal}", field(&argument.name));
    if let Some(id) = argument.length_spec_id {
        return text + &format!(",argKind,local,arrayElemSize,{size},arrayNumElemSpecId,{id}");
    }
    if let (Some(set), Some(binding)) = (argument.set, argument.binding) {
        text += &format!(",descriptorSet,{set},binding,{binding}");
    }
    text += &format!(",offset,{offset},argKind,{}", kind_name(argument.kind));
    if is_pod(argument) {
        text += &format!(",argSize,{size}");
    }
    text
}

/// Quotes a name as RFC 4180 does. A spreadsheet would run some as formulas, unless an apostrophe leads.
fn field(name: &str) -> String {
    if name.trim_start().starts_with(['=', '+', '-', '@']) {
        return field(&format!("'{name}"));
    }
    if name.contains([',', ';', '\t', '"', '\n', '\r']) {
        format!("\"{}\"", name.replace('"', "\"\""))
    } else {
        name.into()
    }
}

fn sampler_expression(mask: u32) -> String {
    let normalized = if mask & 1 == 0 { "FALSE" } else { "TRUE" };
    let addressing = match mask & 0xe {
        2 => "CLAMP_TO_EDGE",
        4 => "CLAMP",
        6 => "REPEAT",
        8 => "MIRRORED_REPEAT",
        _ => "NONE",
    };
    let filter = if mask & 0x30 == 0x20 { "LINEAR" } else { "NEAREST" };
    format!("CLK_NORMALIZED_COORDS_{normalized}|CLK_ADDRESS_{addressing}|CLK_FILTER_{filter}")
}

fn kind_name(kind: ArgumentKind) -> &'static str {
    match kind {
        ArgumentKind::Buffer => "buffer",
        ArgumentKind::BufferUbo => "buffer_ubo",
        ArgumentKind::Local => "local",
        ArgumentKind::Pod => "pod",
        ArgumentKind::PodUbo => "pod_ubo",
        ArgumentKind::PodPushconstant => "pod_pushconstant",
        ArgumentKind::RoImage => "ro_image",
        ArgumentKind::WoImage => "wo_image",
        ArgumentKind::Sampler => "sampler",
    }
}

fn spec_constant_name(kind: SpecConstantKind) -> &'static str {
    match kind {
        SpecConstantKind::WorkgroupSizeX => "workgroup_size_x",
        SpecConstantKind::WorkgroupSizeY => "workgroup_size_y",
        SpecConstantKind::WorkgroupSizeZ => "workgroup_size_z",
        SpecConstantKind::GlobalOffsetX => "global_offset_x",
        SpecConstantKind::GlobalOffsetY => "global_offset_y",
        SpecConstantKind::GlobalOffsetZ => "global_offset_z",
        SpecConstantKind::WorkDim => "work_dim",
        SpecConstantKind::SubgroupMaxSize => "subgroup_max_size",
    }
}
