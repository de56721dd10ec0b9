//! Vulkan's layout, which is clspv's: where plain data and launch values are, and which arguments are listed.

use super::images;
use crate::api::*;
use crate::interface::{Binder, Cluster, LaunchModel, PodPlace, pool_tables};
use crate::ir::{Op, Program, RootKind};
use crate::pipeline::Run;
use crate::signature::{self, ParameterKind};

/// SPIR-V cannot spell a longer table, and drivers would copy it for each work-item.
const LARGEST_INLINE_TABLE: u32 = 65_000;

/// What is settled before the programs are legalized.
pub struct Layout {
    pub push_constants: Vec<PushConstant>,
    pub constants: Vec<u8>,
    pub kernels: Vec<KernelLayout>,
}

pub struct KernelLayout {
    pub pod_kind: ArgumentKind,
    pub joins_module_block: bool,
    /// By ordinal, as are the next.
    pub pods: Vec<PodPlace>,
    pub is_listed: Vec<bool>,
    pub push_constant_size: u32,
    pub images: images::Bound,
}

pub fn bind(runs: &mut [Run], options: &Options) -> Result<Layout, Diagnostic> {
    let model = LaunchModel {
        has_regions: options.non_uniform_groups,
        global_offset: options.global_offset,
        lists_unread_offset: true,
        dimensions_in_block: options.dimensions_push_constant,
        flat_groups: false,
    };
    let (push_constants, values_end) = model.lay_out(runs.iter().map(|run| &run.program));
    let mut layouts = Vec::new();
    for &mut Run { kernel, ref mut program, .. } in runs.iter_mut() {
        let images = images::bind(kernel, program, options);
        let kernel = images.extended.as_ref().unwrap_or(kernel);
        let mut layout = lay_out_kernel(kernel, program, values_end, images.extended.is_some(), options)?;
        images.used.iter().for_each(|&ordinal| layout.is_listed[ordinal as usize] = true);
        Binder { kernel, model, launch_values: &push_constants, pods: &layout.pods }.bind(program);
        for root in program.roots.values_mut().filter(|_| options.constant_arguments_in_uniform_buffers) {
            if let RootKind::Buffer(ordinal) = root.kind
                && let ParameterKind::Buffer { is_constant: true, .. } =
                    kernel.parameters[ordinal as usize].kind
            {
                root.kind = RootKind::UniformBuffer(ordinal);
                root.size = options.max_uniform_buffer_size;
            }
        }
        layouts.push(KernelLayout { images, ..layout });
    }
    let threshold = if options.constants_in_storage_buffer { 0 } else { LARGEST_INLINE_TABLE };
    let mut programs: Vec<&mut Program> = runs.iter_mut().map(|run| &mut run.program).collect();
    let constants = pool_tables(&mut programs, threshold);
    Ok(Layout { push_constants, constants, kernels: layouts })
}

fn lay_out_kernel(
    kernel: &signature::Kernel,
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
        let used = match inst.op {
            Op::Pod { argument, .. } => Some(argument.into()),
            Op::Address(root) => program.roots[root].kind.argument(),
            _ => None,
        };
        if let Some(ordinal) = used {
            is_listed[ordinal as usize] = true;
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
fn joins_module_block(kernel: &signature::Kernel, has_other_values: bool, options: &Options) -> bool {
    let Features { storage8, storage16, .. } = options.features;
    let is_barred = |pod: signature::Pod| {
        pod.has_array
            || pod.has_bytes && !storage8.push_constant
            || pod.has_shorts && !storage16.push_constant
    };
    options.pod_placement == PodPlacement::Auto
        && (has_other_values || kernel.parameters.iter().filter_map(|p| p.pod()).any(is_barred))
}

fn pod_kind(
    kernel: &signature::Kernel,
    pushed_size: u32,
    size: u32,
    options: &Options,
) -> Result<ArgumentKind, Diagnostic> {
    let Features { storage8, storage16, .. } = options.features;
    let is_barred = |pod: signature::Pod| {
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
