//! Vulkan's layout, which is clspv's: where plain data and launch values are, and which arguments are listed.

mod numbering;

pub use numbering::{Shared, describe};

use super::constants::pool_tables;
use super::images;
use super::inputs::{Binder, Cluster, LaunchModel, PodPlace};
use crate::dialects::{self, ParameterKind};
use crate::ir::{Op, Program, RootKind};
use crate::*;

/// SPIR-V cannot spell a longer table, and drivers would copy it for each work-item.
const LARGEST_INLINE_TABLE: u32 = 65_000;

/// What is settled before the programs are legalized.
pub struct Layout {
    pub push_constants: Vec<PushConstant>,
    constants: Vec<u8>,
    kernels: Vec<KernelLayout>,
}

struct KernelLayout {
    pod_kind: ArgumentKind,
    joins_module_block: bool,
    /// By ordinal, as are the next.
    pods: Vec<PodPlace>,
    is_listed: Vec<bool>,
    push_constant_size: u32,
    images: images::vulkan::Bound,
}

pub fn bind(
    kernels: &[dialects::Kernel],
    programs: &mut [&mut Program],
    options: &Options,
) -> Result<Layout, Diagnostic> {
    let model = LaunchModel {
        has_regions: options.non_uniform_groups,
        global_offset: options.global_offset,
        lists_unread_offset: true,
        dimensions_in_block: options.dimensions_push_constant,
        flat_groups: false,
    };
    let (push_constants, values_end) = model.lay_out(programs.iter().map(|program| &**program));
    let mut layouts = Vec::new();
    for (kernel, program) in kernels.iter().zip(programs.iter_mut()) {
        let images = images::vulkan::bind(kernel, program, options);
        let kernel = images.extended.as_ref().unwrap_or(kernel);
        let mut layout = lay_out_kernel(kernel, program, values_end, images.extended.is_some(), options)?;
        images.used.iter().for_each(|&ordinal| layout.is_listed[ordinal as usize] = true);
        Binder { kernel, model, launch_values: &push_constants, pods: &layout.pods }.bind(program);
        for root in program.roots.values_mut().filter(|_| options.constant_arguments_in_uniform_buffers) {
            if let RootKind::Buffer(ordinal) = root.kind
                && let ParameterKind::Buffer { is_constant: true, .. } =
                    kernel.parameters[ordinal as usize].kind
            {
                (root.kind, root.size) = (RootKind::UniformBuffer(ordinal), options.max_uniform_buffer_size);
            }
        }
        layouts.push(KernelLayout { images, ..layout });
    }
    let constants =
        pool_tables(programs, if options.constants_in_storage_buffer { 0 } else { LARGEST_INLINE_TABLE });
    Ok(Layout { push_constants, constants, kernels: layouts })
}

fn lay_out_kernel(
    kernel: &dialects::Kernel,
    program: &Program,
    values_end: u32,
    has_implicit: bool,
    options: &Options,
) -> Result<KernelLayout, Diagnostic> {
    let Cluster { mut offsets, size, align } = Cluster::new(kernel, 1);
    let start = values_end.next_multiple_of(align.max(16));
    let pod_kind = pod_kind(kernel, start + size, size, options)?;
    if pod_kind == ArgumentKind::PodUbo && options.std140_pods {
        offsets = Cluster::new(kernel, 16).offsets;
    }
    let first_pod =
        kernel.parameters.iter().position(|parameter| parameter.pod().is_some()).map(|first| first as u32);
    let is_pushed = pod_kind == ArgumentKind::PodPushconstant && first_pod.is_some();
    let place = |(offset, ordinal)| match (is_pushed, options.cluster_pods) {
        (true, _) => PodPlace { buffer_of: None, offset: start + offset },
        (false, true) => PodPlace { buffer_of: first_pod, offset },
        (false, false) => PodPlace { buffer_of: Some(ordinal), offset: 0 },
    };

    let mut is_listed = vec![options.keep_unused_arguments; kernel.parameters.len()];
    for (_, inst) in program.kernel().instructions().filter(|_| !options.keep_unused_arguments) {
        match inst.op {
            Op::Pod { argument, .. } => is_listed[usize::from(argument)] = true,
            Op::Address(root) => program.roots[root]
                .kind
                .argument()
                .into_iter()
                .for_each(|ordinal| is_listed[ordinal as usize] = true),
            _ => {}
        }
    }
    let joins_module_block = is_pushed && joins_module_block(kernel, values_end > 0 || has_implicit, options);
    if is_pushed || options.cluster_pods {
        let is_pod = |ordinal: &usize| kernel.parameters[*ordinal].pod().is_some();
        let members = (0..kernel.parameters.len()).filter(is_pod);
        let is_used = joins_module_block || members.clone().any(|ordinal| is_listed[ordinal]);
        members.for_each(|ordinal| is_listed[ordinal] = is_used);
    }
    let push_constant_size = if is_pushed { (start + size).next_multiple_of(4) } else { values_end };
    Ok(KernelLayout {
        pod_kind,
        joins_module_block,
        pods: offsets.into_iter().zip(0..).map(place).collect(),
        is_listed,
        push_constant_size,
        images: Default::default(),
    })
}

/// clspv pushes arguments in a block of the kernel's own where it can, and otherwise in one that the module
/// shares. The bytes are the same, but only its own block uses up a binding, or is left out when nothing reads it.
fn joins_module_block(kernel: &dialects::Kernel, has_other_values: bool, options: &Options) -> bool {
    let Features { storage8, storage16, .. } = options.features;
    let is_barred = |pod: dialects::Pod| {
        pod.has_array
            || pod.has_bytes && !storage8.push_constant
            || pod.has_shorts && !storage16.push_constant
    };
    options.pod_placement == PodPlacement::Auto
        && (has_other_values || kernel.parameters.iter().filter_map(|p| p.pod()).any(is_barred))
}

fn pod_kind(
    kernel: &dialects::Kernel,
    pushed_size: u32,
    size: u32,
    options: &Options,
) -> Result<ArgumentKind, Diagnostic> {
    let Features { storage8, storage16, .. } = options.features;
    let is_barred = |pod: dialects::Pod| {
        pod.breaks_std140 && options.std140_pods
            || pod.has_bytes && !storage8.uniform_buffer
            || pod.has_shorts && !storage16.uniform_buffer
    };
    let suits_uniforms = size <= options.max_uniform_buffer_size
        && !kernel.parameters.iter().filter_map(|p| p.pod()).any(is_barred);
    let fits = size == 0 || pushed_size <= options.max_push_constant_size;
    Ok(match options.pod_placement {
        PodPlacement::PushConstant if !fits => {
            let limit = options.max_push_constant_size;
            let message = format!("the push constants take {pushed_size} bytes, and the limit is {limit}");
            return Err(Diagnostic { function: Some(kernel.name.clone()), ..Diagnostic::error(message) });
        }
        PodPlacement::PushConstant => ArgumentKind::PodPushconstant,
        PodPlacement::Auto if fits && options.cluster_pods => ArgumentKind::PodPushconstant,
        PodPlacement::Auto if suits_uniforms => ArgumentKind::PodUbo,
        PodPlacement::UniformBuffer => ArgumentKind::PodUbo,
        PodPlacement::Auto | PodPlacement::StorageBuffer => ArgumentKind::Pod,
    })
}
