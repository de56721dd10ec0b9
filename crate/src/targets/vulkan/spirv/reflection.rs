//! `NonSemantic.ClspvReflection.5`: the descriptor map inside the module, for clvk and `clspv-reflection`.

use rspirv::dr::{Instruction, Operand};
use rspirv::spirv::{Op as Spv, Word};

use super::Unit;
use super::module::{Module, ids};
use crate::ir::Type;
use crate::signature::{Parameter, ParameterKind};
use crate::{
    Argument, ArgumentKind, DescriptorMap, Diagnostic, ImageAccess, ImageKind, ImplicitValue, LaunchValue,
    PushConstant, SpecConstantKind, SpirvVersion,
};

/// The instructions, which go after the functions because they refer to the entry points.
pub fn write(
    module: &mut Module,
    units: &[Unit],
    map: &DescriptorMap,
    launch_values: &[PushConstant],
) -> Result<Vec<Instruction>> {
    module.extend("SPV_KHR_non_semantic_info", SpirvVersion::V1_6);
    let set = module.import("NonSemantic.ClspvReflection.5");
    let mut writer = Writer { module, set, instructions: Vec::new() };
    writer.launch_values(launch_values);
    writer.shared_resources(map)?;
    for (index, &unit) in units.iter().enumerate() {
        // Not `unwrap_id_ref`, whose message would link the name of every operand there is.
        let function =
            writer.module.output.entry_points[index].operands[1].id_ref_any().expect("it is an id");
        writer.kernel(unit, function, map.printf.is_some())?;
    }
    writer.spec_constants(map);
    for (variable, size) in writer.module.local_variables.clone() {
        writer.emit(Reflect::WorkgroupVariableSize, &[variable], &[size], None);
    }
    Ok(writer.instructions)
}

type Result<T> = std::result::Result<T, Diagnostic>;

/// The set's instructions, by their numbers.
#[derive(Clone, Copy)]
enum Reflect {
    Kernel = 1,
    ArgumentInfo = 2,
    ArgumentStorageBuffer = 3,
    ArgumentUniform = 4,
    ArgumentPodStorageBuffer = 5,
    ArgumentPodUniform = 6,
    ArgumentPodPushConstant = 7,
    ArgumentSampledImage = 8,
    ArgumentStorageImage = 9,
    ArgumentSampler = 10,
    ArgumentWorkgroup = 11,
    SpecConstantWorkgroupSize = 12,
    SpecConstantGlobalOffset = 13,
    SpecConstantWorkDim = 14,
    PushConstantGlobalOffset = 15,
    PushConstantEnqueuedLocalSize = 16,
    PushConstantGlobalSize = 17,
    PushConstantRegionOffset = 18,
    PushConstantNumWorkgroups = 19,
    PushConstantRegionGroupOffset = 20,
    ConstantDataStorageBuffer = 21,
    LiteralSampler = 23,
    PropertyRequiredWorkgroupSize = 24,
    SpecConstantSubgroupMaxSize = 25,
    ProgramScopeVariablesStorageBuffer = 28,
    ImageArgumentInfoChannelOrderPushConstant = 30,
    ImageArgumentInfoChannelDataTypePushConstant = 31,
    ImageArgumentInfoChannelOrderUniform = 32,
    ImageArgumentInfoChannelDataTypeUniform = 33,
    ArgumentStorageTexelBuffer = 34,
    ArgumentUniformTexelBuffer = 35,
    PrintfInfo = 38,
    PrintfBufferStorageBuffer = 39,
    NormalizedSamplerMaskPushConstant = 41,
    WorkgroupVariableSize = 42,
}

/// An instruction has at most 65,535 words. `OpString` takes two of them, and a NUL.
const LONGEST_STRING: usize = 4 * (65_535 - 2) - 1;

struct Writer<'a, 'o> {
    module: &'a mut Module<'o>,
    set: Word,
    instructions: Vec<Instruction>,
}

impl Writer<'_, '_> {
    fn launch_values(&mut self, values: &[PushConstant]) {
        for value in values {
            let instruction = match value.kind {
                // The set has no instruction for it.
                LaunchValue::Dimensions => continue,
                LaunchValue::GlobalOffset => Reflect::PushConstantGlobalOffset,
                LaunchValue::EnqueuedLocalSize => Reflect::PushConstantEnqueuedLocalSize,
                LaunchValue::GlobalSize => Reflect::PushConstantGlobalSize,
                LaunchValue::RegionOffset => Reflect::PushConstantRegionOffset,
                LaunchValue::NumWorkgroups => Reflect::PushConstantNumWorkgroups,
                LaunchValue::RegionGroupOffset => Reflect::PushConstantRegionGroupOffset,
            };
            self.emit(instruction, &[], &[value.offset, value.size], None);
        }
    }

    fn shared_resources(&mut self, map: &DescriptorMap) -> Result<()> {
        for sampler in &map.literal_samplers {
            self.emit(Reflect::LiteralSampler, &[], &[sampler.set, sampler.binding, sampler.mask], None);
        }
        for (instruction, buffer, what) in [
            (Reflect::ConstantDataStorageBuffer, &map.constants, "the constant tables"),
            (Reflect::ProgramScopeVariablesStorageBuffer, &map.variables, "the program's variables"),
        ] {
            if let Some(buffer) = buffer {
                let data = self.string(&buffer.hex(), what)?;
                self.emit(instruction, &[], &[buffer.set, buffer.binding], Some(data));
            }
        }
        if let Some(printf) = &map.printf {
            self.emit(
                Reflect::PrintfBufferStorageBuffer,
                &[],
                &[printf.set, printf.binding, printf.size],
                None,
            );
            for string in &printf.strings {
                let leading =
                    [self.module.u32(string.id), self.string(&string.text, "a string of `printf`")?];
                self.emit(Reflect::PrintfInfo, &leading, &string.argument_sizes, None);
            }
        }
        Ok(())
    }

    fn kernel(&mut self, unit: Unit, function: Word, may_print: bool) -> Result<()> {
        let Unit { kernel, description, .. } = unit;
        let size = kernel.required_group_size;
        let attributes = [
            size.map(|[x, y, z]| format!("reqd_work_group_size({x},{y},{z})")),
            description.required_subgroup_size.map(|size| format!("intel_reqd_sub_group_size({size})")),
        ];
        let attributes = attributes.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let leading = [function, self.string(&kernel.name, "a kernel's name")?];
        let attributes = self.string(&attributes, "a kernel's attributes")?;
        let numbers = [kernel.parameters.len() as u32, may_print.into()];
        let declaration = self.emit(Reflect::Kernel, &leading, &numbers, Some(attributes));
        if let Some(size) = size {
            self.emit(Reflect::PropertyRequiredWorkgroupSize, &[declaration], &size, None);
        }
        // As clspv has it, clustered plain data comes last.
        let parameter = |argument: &Argument| &kernel.parameters[argument.ordinal as usize];
        let clusters = self.module.options.cluster_pods;
        let (last, first): (Vec<_>, Vec<_>) = description
            .arguments
            .iter()
            .partition(|argument| clusters && parameter(argument).pod().is_some());
        for argument in first.into_iter().chain(last) {
            let info = self.argument_info(argument, parameter(argument))?;
            self.argument(declaration, argument, info);
        }
        description.implicit_arguments.iter().try_for_each(|argument| self.implicit(declaration, argument))
    }

    /// Where the set has no instruction for it, it is listed as the plain data that it is.
    fn implicit(&mut self, kernel: Word, argument: &Argument) -> Result<()> {
        use ArgumentKind::{PodPushconstant, PodUbo};
        use ImplicitValue::*;
        let implicit = argument.implicit.expect("it is implicit");
        let instruction = match (implicit.value, argument.kind) {
            (ChannelOrder, PodPushconstant) => Reflect::ImageArgumentInfoChannelOrderPushConstant,
            (ChannelType, PodPushconstant) => Reflect::ImageArgumentInfoChannelDataTypePushConstant,
            (ChannelOrder, PodUbo) => Reflect::ImageArgumentInfoChannelOrderUniform,
            (ChannelType, PodUbo) => Reflect::ImageArgumentInfoChannelDataTypeUniform,
            (SamplerMask, PodPushconstant) => Reflect::NormalizedSamplerMaskPushConstant,
            _ => {
                let name = self.string(&argument.name, "an argument's name")?;
                let info = self.emit(Reflect::ArgumentInfo, &[name], &[], None);
                self.argument(kernel, argument, info);
                return Ok(());
            }
        };
        let numbers =
            [Some(implicit.of), argument.set, argument.binding, Some(argument.offset), Some(argument.size)];
        self.emit(instruction, &[kernel], &numbers.into_iter().flatten().collect::<Vec<_>>(), None);
        Ok(())
    }

    /// The name, and with `-cl-kernel-arg-info` the rest of what `clGetKernelArgInfo` answers.
    fn argument_info(&mut self, argument: &Argument, parameter: &Parameter) -> Result<Word> {
        let name = self.string(&argument.name, "an argument's name")?;
        let Some(type_name) =
            argument.type_name.as_ref().filter(|_| self.module.options.keep_unused_arguments)
        else {
            return Ok(self.emit(Reflect::ArgumentInfo, &[name], &[], None));
        };
        // OpenCL's `CL_KERNEL_ARG_ADDRESS_*` and `CL_KERNEL_ARG_ACCESS_*`.
        let space = match (argument.kind, parameter.kind) {
            (_, ParameterKind::Buffer { is_constant: true, .. }) => 0x119D,
            (ArgumentKind::Buffer | ArgumentKind::RoImage | ArgumentKind::WoImage, _) => 0x119B,
            (ArgumentKind::Local, _) => 0x119C,
            _ => 0x119E,
        };
        let access = match argument.image.map(|image| image.access) {
            Some(ImageAccess::ReadOnly) => 0x11A0,
            Some(ImageAccess::WriteOnly) => 0x11A1,
            Some(ImageAccess::ReadWrite) => 0x11A2,
            None => 0x11A3,
        };
        let qualifiers = [("const", 1), ("restrict", 2), ("volatile", 4)];
        let qualifiers = qualifiers.iter().filter(|(word, _)| parameter.qualifiers.contains(word));
        let numbers = [space, access, qualifiers.map(|(_, bit)| bit).sum()];
        let type_name = self.string(type_name, "an argument's type")?;
        Ok(self.emit(Reflect::ArgumentInfo, &[name, type_name], &numbers, None))
    }

    fn argument(&mut self, kernel: Word, argument: &Argument, info: Word) {
        let Argument { ordinal, offset, size, .. } = *argument;
        let set = argument.set.unwrap_or(0);
        let binding = argument.binding.unwrap_or(0);
        let bound = [ordinal, set, binding];
        let placed = [ordinal, set, binding, offset, size];
        let is_texel_buffer = argument.image.is_some_and(|image| image.kind == ImageKind::D1Buffer);
        let (instruction, numbers): (_, &[u32]) = match argument.kind {
            ArgumentKind::Buffer => (Reflect::ArgumentStorageBuffer, &bound),
            ArgumentKind::BufferUbo => (Reflect::ArgumentUniform, &bound),
            ArgumentKind::Local => {
                (Reflect::ArgumentWorkgroup, &[ordinal, argument.length_spec_id.unwrap_or(0), size])
            }
            ArgumentKind::Pod => (Reflect::ArgumentPodStorageBuffer, &placed),
            ArgumentKind::PodUbo => (Reflect::ArgumentPodUniform, &placed),
            ArgumentKind::PodPushconstant => (Reflect::ArgumentPodPushConstant, &[ordinal, offset, size]),
            ArgumentKind::RoImage if is_texel_buffer => (Reflect::ArgumentUniformTexelBuffer, &bound),
            ArgumentKind::WoImage if is_texel_buffer => (Reflect::ArgumentStorageTexelBuffer, &bound),
            ArgumentKind::RoImage => (Reflect::ArgumentSampledImage, &bound),
            ArgumentKind::WoImage => (Reflect::ArgumentStorageImage, &bound),
            ArgumentKind::Sampler => (Reflect::ArgumentSampler, &bound),
        };
        self.emit(instruction, &[kernel], numbers, Some(info));
    }

    fn spec_constants(&mut self, map: &DescriptorMap) {
        use SpecConstantKind::*;
        for (instruction, kinds) in [
            (Reflect::SpecConstantWorkgroupSize, &[WorkgroupSizeX, WorkgroupSizeY, WorkgroupSizeZ][..]),
            (Reflect::SpecConstantGlobalOffset, &[GlobalOffsetX, GlobalOffsetY, GlobalOffsetZ]),
            (Reflect::SpecConstantWorkDim, &[WorkDim]),
            (Reflect::SpecConstantSubgroupMaxSize, &[SubgroupMaxSize]),
        ] {
            let id_of = |kind| Some(map.spec_constants.iter().find(|constant| constant.kind == kind)?.id);
            if let Some(spec_ids) = kinds.iter().copied().map(id_of).collect::<Option<Vec<_>>>() {
                self.emit(instruction, &[], &spec_ids, None);
            }
        }
    }

    /// Every instruction of the set takes some ids, then some numbers, then perhaps one more id.
    fn emit(&mut self, instruction: Reflect, leading: &[Word], numbers: &[u32], last: Option<Word>) -> Word {
        let mut operands = vec![Operand::IdRef(self.set), Operand::LiteralExtInstInteger(instruction as u32)];
        operands.extend(ids(leading));
        operands.extend(numbers.iter().map(|&number| Operand::IdRef(self.module.u32(number))));
        operands.extend(last.map(Operand::IdRef));
        let void = self.module.ty(Type::VOID);
        let id = self.module.id();
        self.instructions.push(Instruction::new(Spv::ExtInst, Some(void), Some(id), operands));
        id
    }

    fn string(&mut self, text: &str, what: &str) -> Result<Word> {
        if text.len() > LONGEST_STRING {
            return Err(Diagnostic::error(format!(
                "{what} would take {} characters of embedded reflection, and the limit is {LONGEST_STRING}; \
                 strip the reflection, and read the descriptor map instead",
                text.len()
            )));
        }
        let id = self.module.id();
        let operands = vec![text.replace('\0', "\u{fffd}").into()];
        self.module.output.debug_string_source.push(Instruction::new(Spv::String, None, Some(id), operands));
        Ok(id)
    }
}
