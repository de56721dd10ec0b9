//! The layout that the package's runtime binds, on WebGPU and on the CPU: one group of buffers, with one uniform
//! block for all small values.

mod images;

use cranelift_entity::SecondaryMap;

use crate::api::*;
use crate::interface::{Binder, Cluster, LaunchModel, PodPlace, field, pool_tables};
use crate::ir::{Emulation, Program, Root, RootKind, Type};
use crate::signature::{self, ParameterKind};

/// The overrides before this one are the group size.
const FIRST_LENGTH_OVERRIDE: u32 = 3;

/// What the targets that share this layout differ in.
#[derive(Clone, Copy)]
pub struct Style {
    /// The unit of a packed argument's offset, in bytes.
    pub packing_unit: u32,
    /// Larger tables move to one buffer.
    pub largest_inline_table: u32,
}

/// What is settled before the program is legalized.
pub struct Layout {
    launch_values: Vec<PushConstant>,
    constants: Vec<u8>,
    pub uniform_size: u32,
    /// By ordinal.
    arguments: Vec<ArgumentLayout>,
}

#[derive(Clone, Default)]
struct ArgumentLayout {
    /// The root that the variant has made of it. A null buffer has none.
    root: Option<Root>,
    offset: Option<u32>,
    buffer_offset: Option<u32>,
}

/// Where the writer finds each root: the binding of a buffer, or the override for a local array's length.
pub type Slots = SecondaryMap<Root, u32>;

pub fn bind(
    kernel: &signature::Kernel,
    program: &mut Program,
    variant: &Variant,
    style: Style,
) -> Result<Layout, Diagnostic> {
    let model = LaunchModel {
        has_regions: !variant.one_dispatch,
        global_offset: if variant.one_dispatch { GlobalOffset::Zero } else { GlobalOffset::PushConstant },
        lists_unread_offset: false,
        dimensions_in_block: true,
        flat_groups: variant.flat_groups,
    };
    let (launch_values, values_end) = model.lay_out(std::iter::once(&*program));
    let Cluster { offsets, size, .. } = Cluster::new(kernel, 1);
    let start = values_end.next_multiple_of(16);
    let pods: Vec<PodPlace> =
        offsets.iter().map(|offset| PodPlace { buffer_of: None, offset: start + offset }).collect();
    Binder { kernel, model, launch_values: &launch_values, pods: &pods }.bind(program);

    let mut uniform_size = (start + size).next_multiple_of(4);
    let handles = images::bind(kernel, program, &variant.image_formats, &mut uniform_size)?;

    let argument = |ordinal: usize| ArgumentLayout {
        offset: kernel.parameters[ordinal].pod().map(|_| pods[ordinal].offset).or(handles[ordinal]),
        ..Default::default()
    };
    let mut arguments: Vec<ArgumentLayout> = (0..pods.len()).map(argument).collect();
    for (root, data) in &program.roots {
        if let Some(ordinal) = data.kind.argument() {
            arguments[ordinal as usize].root = Some(root);
        }
    }
    let mut layout = Layout { launch_values, constants: Vec::new(), uniform_size, arguments };
    layout.apply(variant, kernel, program, style.packing_unit)?;
    layout.constants = pool_tables(&mut [program], style.largest_inline_table);
    Ok(layout)
}

impl Layout {
    /// Makes one root of the buffers that share a binding.
    fn apply(
        &mut self,
        variant: &Variant,
        kernel: &signature::Kernel,
        program: &mut Program,
        packing_unit: u32,
    ) -> Result<(), Diagnostic> {
        let mentioned = || {
            variant
                .aliased
                .iter()
                .chain(&variant.packed)
                .flatten()
                .chain(&variant.null)
                .map(|&ordinal| ordinal as usize)
        };
        let is_buffer = |ordinal: usize| {
            matches!(
                kernel.parameters.get(ordinal).map(|parameter| parameter.kind),
                Some(ParameterKind::Buffer { .. } | ParameterKind::Image { .. })
            )
        };
        let mut is_seen = vec![false; self.arguments.len()];
        if let Some(ordinal) =
            mentioned().find(|&ordinal| !is_buffer(ordinal) || std::mem::replace(&mut is_seen[ordinal], true))
        {
            return Err(Diagnostic::error(format!(
                "the variant names argument {ordinal} of `{}` twice, or it is not a buffer",
                kernel.name
            )));
        }
        if mentioned().next().is_none() {
            return Ok(());
        }

        let own_roots = self.arguments.clone();
        variant.null.iter().for_each(|&ordinal| self.arguments[ordinal as usize].root = None);
        for set in variant.aliased.iter().chain(&variant.packed) {
            set.iter()
                .for_each(|&ordinal| self.arguments[ordinal as usize].root = own_roots[set[0] as usize].root);
        }
        for &ordinal in variant.packed.iter().flatten() {
            self.arguments[ordinal as usize].buffer_offset = Some(self.uniform_size);
            self.uniform_size += 4;
        }
        let mut fields = std::mem::take(&mut program.fields);
        program.move_roots(|b, root| {
            let ordinal = mentioned().find(|&ordinal| own_roots[ordinal].root == Some(root))?;
            let ArgumentLayout { root, buffer_offset, .. } = self.arguments[ordinal];
            let start = b.address(root.unwrap_or(Root::NULL));
            Some(buffer_offset.map_or(start, |offset| {
                let name = || format!("{}_offset", kernel.parameters[ordinal].name);
                let units = field(b, &mut fields, PodPlace { buffer_of: None, offset }, Type::I32, name);
                b.index(start, units, packing_unit)
            }))
        });
        program.fields = fields;
        Ok(())
    }
}

/// Everything but the code.
pub fn describe(
    layout: Layout,
    kernel: &signature::Kernel,
    program: &Program,
    printf_strings: Vec<PrintfString>,
) -> (WgslKernel, Slots) {
    let Layout { launch_values, mut constants, uniform_size, arguments } = layout;
    let mut printf_strings = Some(printf_strings);
    let mut bindings = Vec::new();
    if uniform_size > 0 {
        bindings.push(WgslBinding::Uniform { binding: 0, size: uniform_size.next_multiple_of(16) });
    }
    let mut slots = Slots::new();
    let mut next_override = FIRST_LENGTH_OVERRIDE;
    let mut local_memory_size = 0u32;
    let mut local_memory_per_item = 0;
    for (root, data) in program.roots.iter().filter(|(_, data)| data.is_accessed()) {
        let binding = bindings.len() as u32;
        let writable = data.usage.written || data.usage.atomic;
        let element_size = data.usage.element.stride();
        slots[root] = binding;
        match data.kind {
            RootKind::Buffer(_) => {
                bindings.push(WgslBinding::Argument { binding, writable, element_size: element_size.max(4) })
            }
            RootKind::Variables => bindings.push(WgslBinding::Variables { binding, writable }),
            RootKind::Scratch => bindings.push(WgslBinding::Scratch { binding, bytes_per_item: data.size }),
            RootKind::Printf => bindings
                .push(WgslBinding::Printf { binding, strings: printf_strings.take().unwrap_or_default() }),
            RootKind::Constants => {
                constants.resize(constants.len().next_multiple_of(16), 0);
                bindings.push(WgslBinding::Constants { binding, data: std::mem::take(&mut constants) });
            }
            RootKind::LocalArgument(_) => {
                slots[root] = next_override;
                next_override += 1;
            }
            RootKind::Local if data.usage.per_item => local_memory_per_item += element_size,
            // WebGPU counts each variable in units of 16 bytes.
            RootKind::Local => {
                local_memory_size =
                    local_memory_size.saturating_add((data.length() * element_size).next_multiple_of(16))
            }
            _ => {}
        }
    }

    let describe_argument =
        |((parameter, layout), ordinal): ((&signature::Parameter, ArgumentLayout), u32)| {
            let usage = layout.root.map(|root| program.roots[root].usage);
            let slot = layout.root.filter(|&root| program.roots[root].is_accessed()).map(|root| slots[root]);
            let (kind, size) = match parameter.kind {
                ParameterKind::Buffer { .. } => (WgslArgumentKind::Buffer, 0),
                ParameterKind::Local { element_size } => (
                    WgslArgumentKind::Local,
                    slot.and(usage)
                        .filter(|usage| usage.element != Type::VOID)
                        .map_or(element_size, |usage| usage.element.stride()),
                ),
                ParameterKind::Pod(pod) => (WgslArgumentKind::Value, pod.size),
                ParameterKind::Image { .. } => (WgslArgumentKind::Image, images::IMAGE_SIZE),
                ParameterKind::Sampler => (WgslArgumentKind::Sampler, images::SAMPLER_SIZE),
            };
            WgslArgument {
                name: parameter.name.clone(),
                ordinal,
                kind,
                binding: slot.filter(|_| kind != WgslArgumentKind::Local),
                offset: layout.offset,
                size,
                buffer_offset: layout.buffer_offset,
                length_override: slot.filter(|_| kind == WgslArgumentKind::Local),
                written: usage.is_some_and(|usage| usage.written || usage.atomic),
                compared: usage.is_some_and(|usage| usage.identity.is_some()),
                type_name: parameter.type_name.clone(),
                data_type: parameter.data_type,
                struct_type: parameter.struct_type.clone(),
                image: parameter.image(),
                resource_id: kernel.resource_id(ordinal as usize),
            }
        };
    let description = WgslKernel {
        name: kernel.name.clone(),
        code: String::new(),
        entry_point: String::new(),
        arguments: kernel.parameters.iter().zip(arguments).zip(0..).map(describe_argument).collect(),
        bindings,
        launch_values,
        dimensions: 1,
        required_group_size: kernel.required_group_size,
        mangled_name: kernel.mangled_name.clone(),
        local_memory_size,
        local_memory_per_item,
        max_buffer_size: program.max_buffer_size,
        emulated: program.emulated.iter().map(|&(emulation, _)| in_words(emulation, program)).collect(),
        features: Vec::new(),
        trace: None,
    };
    (description, slots)
}

fn in_words(emulation: Emulation, program: &Program) -> String {
    let words = match emulation {
        Emulation::Math => {
            return format!("{}, in software for OpenCL's accuracy", program.software_math.join(", "));
        }
        Emulation::Fma => "fma, in integers",
        Emulation::HalfConversions => "conversions of half values, in integers",
        Emulation::Turns => "large groups, by running several work-items in each invocation",
        Emulation::Double => "double arithmetic, in integers",
        Emulation::Half => "half arithmetic, in floats",
        Emulation::WideIntegers => "64-bit integers, in pairs of words",
        Emulation::NarrowStores => "byte and short stores, with atomics",
        Emulation::UniformLoads => "barriers that depend on memory, by sharing the loaded value",
        Emulation::BarrierLoop => "barriers that WGSL cannot prove uniform, by one barrier in a loop",
        Emulation::Scratch => "large private arrays, in a buffer",
        Emulation::Subgroups => "subgroups, in local memory",
        Emulation::DivergentSubgroups => "subgroup functions that only some reach, by taking turns in a loop",
    };
    words.to_owned()
}
