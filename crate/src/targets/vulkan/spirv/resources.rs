//! A kernel's global variables, declared when they are first used and bound as the descriptor map says.

use cranelift_entity::SecondaryMap;
use rspirv::dr::Operand;
use rspirv::spirv::{BuiltIn, Capability, Decoration, Op as Spv, StorageClass, Word};
use rustc_hash::FxHashMap;

use super::Unit;
use super::module::{Module, ids};
use crate::ir::{Handle, Input, Op, Root, RootData, RootKind, Subgroup, Table, Type};
use crate::signature::ParameterKind;
use crate::sort::sort_by_number;
use crate::{Argument, ArgumentKind, DescriptorMap, SpecConstantKind, SpirvVersion};

const TRIPLE: Type = Type::I32.with_lanes(3);

#[derive(Clone, Copy)]
pub struct Variable {
    pub id: Word,
    pub class: StorageClass,
}

pub enum InputSource {
    Constant(Word),
    /// A variable, or a member of it.
    Memory(Variable, Option<u32>),
}

pub struct Resources<'a> {
    pub unit: Unit<'a>,
    /// What the entry point must list.
    pub interface: Vec<Word>,
    pub map: &'a DescriptorMap,
    /// The variables of images and samplers, by their types.
    pub handles: FxHashMap<(Handle, Word), Word>,
    group_size: Option<Word>,
    roots: SecondaryMap<Root, Option<Variable>>,
    /// By field: its block, and its index there.
    fields: Vec<Option<(Variable, u32)>>,
    /// Whether work-items may read what others wrote to a buffer.
    communicates: bool,
}

/// The group size as specialization constants, unless each kernel has its own fixed.
pub fn group_size(module: &mut Module, map: &DescriptorMap) -> Option<Word> {
    map.spec_constants.iter().find(|constant| constant.kind == SpecConstantKind::WorkgroupSizeX)?;
    let first = map.kernels[0].required_group_size;
    let default = first
        .filter(|_| map.kernels.iter().all(|kernel| kernel.required_group_size == first))
        .unwrap_or([1; 3]);
    let extents = [0, 1, 2].map(|axis| module.spec_constant(axis, default[axis as usize]));
    let ty = module.ty(TRIPLE);
    let size = module.global(Spv::SpecConstantComposite, Some(ty), ids(&extents));
    module.decorate(size, Decoration::BuiltIn, Some(BuiltIn::WorkgroupSize.into()));
    Some(size)
}

impl<'a> Resources<'a> {
    pub fn new(unit: Unit<'a>, map: &'a DescriptorMap, group_size: Option<Word>) -> Self {
        let mut insts = unit.program.live_functions().flat_map(|(_, function)| function.values.values());
        let communicates = insts.any(|inst| {
            matches!(
                inst.op,
                Op::Fence
                    | Op::Barrier { global: true, .. }
                    | Op::Subgroup(Subgroup::Barrier { global: true, .. })
                    | Op::AtomicAt(..)
            )
        });
        let fields = vec![None; unit.program.fields.len()];
        Self {
            unit,
            interface: Vec::new(),
            map,
            handles: FxHashMap::default(),
            group_size,
            roots: SecondaryMap::new(),
            fields,
            communicates,
        }
    }

    pub fn argument(&self, ordinal: u32) -> &'a Argument {
        let crate::Kernel { arguments, implicit_arguments, .. } = self.unit.description;
        let is_explicit = (ordinal as usize) < self.unit.kernel.parameters.len();
        let arguments = if is_explicit { arguments } else { implicit_arguments };
        &arguments[arguments.partition_point(|argument| argument.ordinal < ordinal)]
    }

    pub fn input(&mut self, module: &mut Module, input: Input) -> InputSource {
        let launch_constant = |module: &mut Module, kind, default| {
            let constant = self.map.spec_constants.iter().find(|constant| constant.kind == kind);
            InputSource::Constant(module.spec_constant(constant.expect("the map has it").id, default))
        };
        let (builtin, ty) = match input {
            Input::GlobalId => (BuiltIn::GlobalInvocationId, TRIPLE),
            Input::LocalId => (BuiltIn::LocalInvocationId, TRIPLE),
            Input::GroupId => (BuiltIn::WorkgroupId, TRIPLE),
            Input::NumGroups => (BuiltIn::NumWorkgroups, TRIPLE),
            Input::LocalIndex => (BuiltIn::LocalInvocationIndex, Type::I32),
            Input::SubgroupLane => subgroup_builtin(module, BuiltIn::SubgroupLocalInvocationId),
            Input::SubgroupId => subgroup_builtin(module, BuiltIn::SubgroupId),
            Input::SubgroupCount => subgroup_builtin(module, BuiltIn::NumSubgroups),
            Input::SubgroupSize => subgroup_builtin(module, BuiltIn::SubgroupSize),
            Input::SubgroupMaxSize => return launch_constant(module, SpecConstantKind::SubgroupMaxSize, 0),
            Input::GroupSize => {
                return InputSource::Constant(self.group_size.unwrap_or_else(|| {
                    let extents = self
                        .unit
                        .kernel
                        .required_group_size
                        .unwrap_or([1; 3])
                        .map(|extent| module.u32(extent));
                    module.vector_constant(TRIPLE, &extents)
                }));
            }
            Input::Field(index) => {
                let (block, member) = self.field(module, index as usize);
                return InputSource::Memory(block, Some(member));
            }
            Input::WorkDim => return launch_constant(module, SpecConstantKind::WorkDim, 3),
            Input::GlobalOffset(axis) => {
                use SpecConstantKind::*;
                return launch_constant(
                    module,
                    [GlobalOffsetX, GlobalOffsetY, GlobalOffsetZ][usize::from(axis)],
                    0,
                );
            }
            Input::Identity(root) => {
                let ordinal = self.unit.program.roots[root].kind.argument();
                let identity =
                    ordinal.and_then(|ordinal| self.argument(ordinal).identity).expect("the map has it");
                return InputSource::Constant(module.spec_constant(identity.spec_id, identity.value));
            }
        };
        let id = module.once(Spv::Variable, &[builtin as Word], |module| {
            let ty = module.ty(ty);
            let variable = declare(module, StorageClass::Input, ty, None);
            module.decorate(variable, Decoration::BuiltIn, Some(builtin.into()));
            variable
        });
        if !self.interface.contains(&id) {
            self.interface.push(id);
        }
        InputSource::Memory(Variable { id, class: StorageClass::Input }, None)
    }

    pub fn variable(
        &mut self,
        module: &mut Module,
        name: &str,
        class: StorageClass,
        ty: Word,
        initializer: Option<Word>,
    ) -> Variable {
        let id = declare(module, class, ty, initializer);
        module.name(id, name);
        if module.options.spirv_version >= SpirvVersion::V1_4 {
            self.interface.push(id);
        }
        if class == StorageClass::StorageBuffer {
            module.extend("SPV_KHR_storage_buffer_storage_class", SpirvVersion::V1_3);
        }
        Variable { id, class }
    }

    fn field(&mut self, module: &mut Module, index: usize) -> (Variable, u32) {
        if let Some(known) = self.fields[index] {
            return known;
        }
        let fields = &self.unit.program.fields;
        let buffer_of = fields[index].buffer_of;
        let mut members: Vec<usize> =
            (0..fields.len()).filter(|&member| fields[member].buffer_of == buffer_of).collect();
        sort_by_number(&mut members, |&member| fields[member].offset.into());
        let layout: Vec<_> =
            members.iter().map(|&member| (module.ty(fields[member].ty), fields[member].offset)).collect();
        let ty = module.block_type(&layout);
        let argument = buffer_of.map(|ordinal| self.argument(ordinal));
        let class = match argument.map(|argument| argument.kind) {
            None => StorageClass::PushConstant,
            Some(ArgumentKind::PodUbo) => StorageClass::Uniform,
            Some(_) => StorageClass::StorageBuffer,
        };
        let block = self.variable(module, "arguments", class, ty, None);
        if let Some(Argument { set: Some(set), binding: Some(binding), .. }) = argument {
            bind(module, block, *set, *binding);
        }
        members.iter().zip(0..).for_each(|(&member, position)| self.fields[member] = Some((block, position)));
        self.field(module, index)
    }

    pub fn root(&mut self, module: &mut Module, root: Root) -> Variable {
        if let Some(known) = self.roots[root] {
            return known;
        }
        let data = &self.unit.program.roots[root];
        let variable = if data.kind.is_buffer() {
            self.buffer(module, data)
        } else {
            let ty = match data.kind {
                RootKind::LocalArgument(ordinal) => local_argument_type(module, data, self.argument(ordinal)),
                _ if data.usage.per_item => self.per_item_type(module, data),
                _ => array_type(module, data),
            };
            let (class, initializer) = match &data.kind {
                RootKind::Table(table) => {
                    (StorageClass::Private, Some(table_constant(module, ty, data, table)))
                }
                RootKind::Private(_) => (StorageClass::Private, None),
                _ => (StorageClass::Workgroup, None),
            };
            let variable = self.variable(module, &data.name, class, ty, initializer);
            if class == StorageClass::Workgroup && data.kind.argument().is_none() && !data.usage.per_item {
                module.local_variables.push((variable.id, data.size));
            }
            variable
        };
        *self.roots[root].insert(variable)
    }

    fn per_item_type(&self, module: &mut Module, data: &RootData) -> Word {
        let length = match (self.group_size, self.unit.kernel.required_group_size) {
            (None, Some([x, y, z])) => module.u32(x.saturating_mul(y).saturating_mul(z)),
            _ => {
                // `group_size` has declared these, with their defaults.
                let [x, y, z] = [0, 1, 2].map(|axis| module.spec_constant(axis, 1));
                let area = module.spec_operation(Spv::IMul, x, y);
                module.spec_operation(Spv::IMul, area, z)
            }
        };
        let element = module.ty(data.usage.element);
        module.compound_type(Spv::TypeArray, &[element, length])
    }

    fn buffer(&mut self, module: &mut Module, data: &RootData) -> Variable {
        let map = self.map;
        let element = data.usage.element;
        let place = match data.kind {
            RootKind::Buffer(ordinal) | RootKind::UniformBuffer(ordinal) => {
                self.argument(ordinal).set.zip(self.argument(ordinal).binding)
            }
            RootKind::Constants => map.constants.as_ref().map(|buffer| (buffer.set, buffer.binding)),
            RootKind::Variables => map.variables.as_ref().map(|buffer| (buffer.set, buffer.binding)),
            _ => map.printf.as_ref().map(|buffer| (buffer.set, buffer.binding)),
        };
        // A uniform buffer's elements are 16 bytes apart, so it is an array of four-lane vectors.
        let is_uniform = matches!(data.kind, RootKind::UniformBuffer(_));
        let element = if is_uniform { element.with_lanes(4) } else { element };
        let mut operands = vec![module.ty(element)];
        operands.extend(is_uniform.then(|| module.u32((data.size / 16).max(1))));
        let ty = module.once(Spv::TypeRuntimeArray, &operands, |module| {
            let array = module.global(
                if is_uniform { Spv::TypeArray } else { Spv::TypeRuntimeArray },
                None,
                ids(&operands),
            );
            module.decorate(array, Decoration::ArrayStride, Some(element.stride().into()));
            module.block_type(&[(array, 0)])
        });
        if let 8 | 16 = element.bits() {
            let (capability, extension, core_since) = match element.bits() {
                8 => (Capability::StorageBuffer8BitAccess, "SPV_KHR_8bit_storage", SpirvVersion::V1_5),
                _ => (Capability::StorageBuffer16BitAccess, "SPV_KHR_16bit_storage", SpirvVersion::V1_3),
            };
            module.require(capability);
            module.extend(extension, core_since);
        }

        let class = if is_uniform { StorageClass::Uniform } else { StorageClass::StorageBuffer };
        let variable = self.variable(module, &data.name, class, ty, None);
        let (set, binding) = place.expect("the map has it");
        bind(module, variable, set, binding);
        let may_alias = data.kind.argument().is_some_and(|ordinal| {
            matches!(
                self.unit.kernel.parameters[ordinal as usize].kind,
                ParameterKind::Buffer { is_restrict: false, is_constant: false }
            )
        });
        let decorations = [
            (Decoration::NonWritable, !data.usage.written && !is_uniform && !may_alias),
            (Decoration::Aliased, may_alias),
            (
                Decoration::Coherent,
                (self.communicates || data.usage.volatile) && (data.usage.written || may_alias),
            ),
        ];
        decorations
            .into_iter()
            .filter(|&(_, applies)| applies)
            .for_each(|(decoration, _)| module.decorate(variable.id, decoration, None));
        variable
    }
}

fn subgroup_builtin(module: &mut Module, builtin: BuiltIn) -> (BuiltIn, Type) {
    module.require(Capability::GroupNonUniform);
    (builtin, Type::I32)
}

fn declare(module: &mut Module, class: StorageClass, ty: Word, initializer: Option<Word>) -> Word {
    let pointer = module.pointer(class, ty);
    module.global(
        Spv::Variable,
        Some(pointer),
        [class.into()].into_iter().chain(initializer.map(Operand::IdRef)).collect(),
    )
}

pub fn bind(module: &mut Module, variable: Variable, set: u32, binding: u32) {
    module.decorate(variable.id, Decoration::DescriptorSet, Some(set.into()));
    module.decorate(variable.id, Decoration::Binding, Some(binding.into()));
}

pub fn array_type(module: &mut Module, data: &RootData) -> Word {
    let operands = [module.ty(data.usage.element), module.u32(data.length())];
    module.compound_type(Spv::TypeArray, &operands)
}

/// The host counts in the source's elements, which need not be ours.
fn local_argument_type(module: &mut Module, data: &RootData, argument: &Argument) -> Word {
    let stride = data.usage.element.stride();
    let mut length = module.spec_constant(argument.length_spec_id.expect("the map has it"), 1);
    for (op, number) in [(Spv::IMul, argument.size), (Spv::IAdd, stride - 1), (Spv::UDiv, stride)]
        .into_iter()
        .filter(|_| argument.size != stride)
    {
        let number = module.u32(number);
        length = module.spec_operation(op, length, number);
    }
    let element = module.ty(data.usage.element);
    module.compound_type(Spv::TypeArray, &[element, length])
}

fn table_constant(module: &mut Module, ty: Word, data: &RootData, table: &Table) -> Word {
    let element = data.usage.element;
    let constant = |index: u32| {
        let lanes = table.element(element, index).map(|bits| module.constant(element.lane(), bits));
        let lanes: Vec<Word> = lanes.collect();
        if element.is_vector() { module.vector_constant(element, &lanes) } else { lanes[0] }
    };
    let elements: Vec<Word> = (0..data.length()).map(constant).collect();
    module.global(Spv::ConstantComposite, Some(ty), ids(&elements))
}
