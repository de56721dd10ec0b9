//! Numbers sets, bindings and specialization constants. The map made here also feeds the module's decorations.

use super::images;
use super::layout::{KernelLayout, Layout};
use crate::api::*;
use crate::ir::{Input, Op, Program, RootKind};
use crate::pipeline::Run;
use crate::signature::{self, ParameterKind};
use crate::sort::sort_by_number;
use crate::sources::Sources;

const FIRST_FREE_SPEC_ID: u32 = 3;

/// The parts of the map that are not the kernels'.
pub struct Shared<'a> {
    pub variables: &'a [u8],
    pub printf_strings: Vec<PrintfString>,
}

pub fn describe(
    layout: Layout,
    sources: &Sources,
    runs: &[Run],
    shared: Shared,
    options: &Options,
) -> Result<DescriptorMap, Diagnostic> {
    let mut sets = DescriptorCounter::new(sources)?;
    let bound = layout.kernels.iter().map(|kernel| &kernel.images);
    let literal_samplers = images::literal_samplers(bound, sources, || sets.take());
    let mut allocator =
        Allocator { options, sets, argument_set: None, positions: Vec::new(), local_lengths: Vec::new() };
    let mut map = DescriptorMap { literal_samplers, ..Default::default() };
    for (Run { kernel, program, .. }, layout) in runs.iter().zip(&layout.kernels) {
        let arguments = allocator.arguments(layout.images.extended.as_ref().unwrap_or(kernel), layout);
        let (implicit_arguments, arguments) = arguments.into_iter().partition(|it| it.implicit.is_some());
        map.kernels.push(Kernel {
            name: kernel.name.clone(),
            arguments,
            implicit_arguments,
            required_group_size: kernel.required_group_size,
            mangled_name: kernel.mangled_name.clone(),
            required_subgroup_size: None,
            push_constant_size: layout.push_constant_size,
            max_buffer_size: program.max_buffer_size,
        });
    }
    let programs: Vec<&Program> = runs.iter().map(|run| &run.program).collect();
    assign_spec_ids(&mut map, &programs, FIRST_FREE_SPEC_ID + allocator.local_lengths.len() as u32, options);

    let is_used = |kind: RootKind| {
        programs
            .iter()
            .any(|program| program.roots.values().any(|root| root.kind == kind && root.is_accessed()))
    };
    let mut sets = allocator.sets;
    let size = options.printf_buffer_size;
    let strings = shared.printf_strings;
    map.printf =
        is_used(RootKind::Printf).then(|| PrintfBuffer { set: sets.take(), binding: 0, size, strings });
    map.constants = is_used(RootKind::Constants).then(|| InitializedBuffer {
        set: sets.take(),
        binding: 0,
        data: layout.constants,
    });
    map.variables = is_used(RootKind::Variables).then(|| InitializedBuffer {
        set: sets.take(),
        binding: 0,
        data: shared.variables.to_vec(),
    });
    Ok(map)
}

/// Hands out descriptor sets, from the number that the input may have left in its metadata.
struct DescriptorCounter(u32);

impl DescriptorCounter {
    fn new(sources: &Sources) -> Result<Self, Diagnostic> {
        let mut next = 0;
        for module in sources.modules {
            let mut list = module.named("clspv.descriptor.index");
            if !list.at_end() {
                let mut node = list.descend()?;
                let set =
                    node.integer()?.filter(|&set| set <= i16::MAX as u64 && node.at_end() && list.at_end());
                next = next.max(
                    set.ok_or_else(|| node.error("expected one node with one small, non-negative integer"))?
                        as u32,
                );
            }
        }
        Ok(Self(next))
    }

    fn take(&mut self) -> u32 {
        self.0 += 1;
        self.0 - 1
    }
}

/// Numbers descriptors and specialization constants as the kernels ask for them.
struct Allocator<'a> {
    options: &'a Options,
    sets: DescriptorCounter,
    argument_set: Option<u32>,
    /// In a set, a binding belongs to an argument's position, whichever kernel it is in.
    positions: Vec<usize>,
    /// The element type of each local array's length so far. Their ids follow the group size's.
    local_lengths: Vec<(Option<DataType>, u32)>,
}

impl Allocator<'_> {
    fn arguments(&mut self, kernel: &signature::Kernel, layout: &KernelLayout) -> Vec<Argument> {
        if self.options.distinct_descriptor_sets {
            self.argument_set = Some(self.sets.take());
            self.positions.clear();
        }
        // Clustered plain data moves to the end, as one argument.
        let clusters = self.options.cluster_pods || layout.pod_kind == ArgumentKind::PodPushconstant;
        let (pods, others): (Vec<usize>, Vec<usize>) = (0..kernel.parameters.len())
            .partition(|&ordinal| clusters && kernel.parameters[ordinal].pod().is_some());
        let positions = others.iter().zip(0..).chain(pods.iter().zip(std::iter::repeat(others.len())));
        let mut arguments: Vec<Argument> = Vec::new();
        for (&ordinal, position) in positions.filter(|&(&ordinal, _)| layout.is_listed[ordinal]) {
            let parameter = &kernel.parameters[ordinal];
            let (kind, offset, size) = match parameter.kind {
                ParameterKind::Buffer { is_constant: true, .. }
                    if self.options.constant_arguments_in_uniform_buffers =>
                {
                    (ArgumentKind::BufferUbo, 0, 0)
                }
                ParameterKind::Buffer { .. } => (ArgumentKind::Buffer, 0, 0),
                ParameterKind::Local { element_size } => (ArgumentKind::Local, 0, element_size),
                ParameterKind::Pod(pod) => (layout.pod_kind, layout.pods[ordinal].offset, pod.size),
                ParameterKind::Image { ty, .. } if ty.access == ImageAccess::ReadOnly => {
                    (ArgumentKind::RoImage, 0, 0)
                }
                ParameterKind::Image { .. } => (ArgumentKind::WoImage, 0, 0),
                ParameterKind::Sampler => (ArgumentKind::Sampler, 0, 0),
            };
            let is_pushed = kind == ArgumentKind::PodPushconstant;
            let takes_number =
                if is_pushed { !layout.joins_module_block } else { kind != ArgumentKind::Local };
            let binding = takes_number.then(|| self.binding(position)).filter(|_| !is_pushed);
            let length_spec_id =
                (kind == ArgumentKind::Local).then(|| self.local_length(parameter, size, &arguments));
            arguments.push(Argument {
                name: parameter.name.clone(),
                ordinal: ordinal as u32,
                kind,
                set: binding.map(|_| *self.argument_set.get_or_insert_with(|| self.sets.take())),
                binding,
                offset,
                size,
                length_spec_id,
                identity: None,
                type_name: parameter.type_name.clone(),
                data_type: parameter.data_type,
                struct_type: parameter.struct_type.clone(),
                image: parameter.image(),
                resource_id: kernel.resource_id(ordinal),
                implicit: layout.images.implicit(ordinal),
            });
        }
        sort_by_number(&mut arguments, |argument| argument.ordinal.into());
        arguments
    }

    fn binding(&mut self, position: usize) -> u32 {
        let known = self.positions.iter().position(|&known| known == position);
        known.unwrap_or_else(|| {
            self.positions.push(position);
            self.positions.len() - 1
        }) as u32
    }

    /// Kernels share the id of an element type, but two arguments of one kernel cannot.
    fn local_length(&mut self, parameter: &signature::Parameter, size: u32, siblings: &[Argument]) -> u32 {
        let element = (parameter.data_type.and_then(|ty| DataType::of(ty.shape())), size);
        let is_free = |id: u32| siblings.iter().all(|sibling| sibling.length_spec_id != Some(id));
        let shared = self
            .local_lengths
            .iter()
            .zip(FIRST_FREE_SPEC_ID..)
            .find(|&(&known, id)| known == element && is_free(id));
        shared.map(|(_, id)| id).unwrap_or_else(|| {
            self.local_lengths.push(element);
            FIRST_FREE_SPEC_ID + self.local_lengths.len() as u32 - 1
        })
    }
}

fn assign_spec_ids(map: &mut DescriptorMap, programs: &[&Program], first_free: u32, options: &Options) {
    use SpecConstantKind::*;
    // The last groups of an uneven launch are smaller, even where a size is required.
    if options.non_uniform_groups || map.kernels.iter().any(|kernel| kernel.required_group_size.is_none()) {
        map.spec_constants.extend(
            [WorkgroupSizeX, WorkgroupSizeY, WorkgroupSizeZ]
                .into_iter()
                .zip(0..)
                .map(|(kind, id)| SpecConstant { kind, id }),
        );
    }
    let functions = programs.iter().flat_map(|program| program.live_functions());
    let mut has_offset = false;
    let mut has_dimensions = false;
    let mut has_subgroup_size = false;
    for inst in functions.flat_map(|(_, function)| function.values.values()) {
        has_offset |= matches!(inst.op, Op::Input(Input::GlobalOffset(_)));
        has_dimensions |= inst.op == Op::Input(Input::WorkDim);
        has_subgroup_size |= inst.op == Op::Input(Input::SubgroupMaxSize);
    }
    let mut ids = first_free..;
    let wanted = [
        (GlobalOffsetX, has_offset),
        (GlobalOffsetY, has_offset),
        (GlobalOffsetZ, has_offset),
        (WorkDim, has_dimensions),
        (SubgroupMaxSize, has_subgroup_size),
    ];
    let kinds = wanted.into_iter().filter_map(|(kind, is_used)| is_used.then_some(kind));
    map.spec_constants.extend(kinds.zip(&mut ids).map(|(kind, id)| SpecConstant { kind, id }));

    for (kernel, program) in map.kernels.iter_mut().zip(programs) {
        for root in program.roots.values() {
            let argument =
                kernel.arguments.iter_mut().find(|argument| Some(argument.ordinal) == root.kind.argument());
            if let (Some(argument), Some(value)) = (argument, root.usage.identity) {
                argument.identity = ids.next().map(|spec_id| BufferIdentity { spec_id, value });
            }
        }
    }
}
