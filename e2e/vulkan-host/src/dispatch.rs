//! Pipelines and descriptor sets.

use crate::gpu::{Scope, check_validation};
use crate::protocol::{Descriptor, Dispatch, Update};
use crate::resource::Resource;
use anyhow::{Context, Result, bail};
use ash::vk;
use std::collections::HashMap;
use std::ffi::CString;

/// By entry point and specialization constants.
pub type Pipelines = HashMap<(String, Vec<(u32, u32)>), Pipeline>;

pub struct Pipeline {
    handle: vk::Pipeline,
    layout: vk::PipelineLayout,
    set_layouts: Vec<vk::DescriptorSetLayout>,
}

pub fn shader_module(scope: &Scope, spirv: &[u8]) -> Result<vk::ShaderModule> {
    let words = ash::util::read_spv(&mut std::io::Cursor::new(spirv))?;
    let info = vk::ShaderModuleCreateInfo::default().code(&words);
    let module = unsafe { scope.gpu.device.create_shader_module(&info, None) }?;
    Ok(scope.own(module, ash::Device::destroy_shader_module))
}

pub fn record(
    scope: &Scope,
    commands: vk::CommandBuffer,
    module: vk::ShaderModule,
    pipelines: &mut Pipelines,
    resources: &[Resource],
    dispatch: &Dispatch,
) -> Result<()> {
    let key = (dispatch.entry_point.clone(), dispatch.spec_constants.clone());
    if !pipelines.contains_key(&key) {
        pipelines.insert(key.clone(), create_pipeline(scope, module, dispatch)?);
    }
    let Pipeline { handle, layout, set_layouts } = &pipelines[&key];
    let device = &scope.gpu.device;
    let compute = vk::PipelineBindPoint::COMPUTE;
    for Update { resource, offset, data } in &dispatch.updates {
        let Some(Resource::Buffer(buffer)) = resources.get(*resource) else { bail!("no such buffer") };
        for (piece, offset) in data.0.chunks(LARGEST_UPDATE).zip((*offset..).step_by(LARGEST_UPDATE)) {
            unsafe { device.cmd_update_buffer(commands, buffer.handle, offset, piece) };
        }
        scope.gpu.barrier(commands);
    }
    unsafe { device.cmd_bind_pipeline(commands, compute, *handle) };
    if !set_layouts.is_empty() {
        let sets = allocate_sets(scope, set_layouts, &dispatch.descriptors)?;
        for descriptor in &dispatch.descriptors {
            let resource = resources.get(descriptor.resource).context("no such resource")?;
            write_descriptor(device, sets[descriptor.set as usize], descriptor, resource);
        }
        check_validation()?;
        unsafe { device.cmd_bind_descriptor_sets(commands, compute, *layout, 0, &sets, &[]) };
    }
    let push_constants = &dispatch.push_constants.0;
    if !push_constants.is_empty() {
        unsafe { device.cmd_push_constants(commands, *layout, STAGE, 0, push_constants) };
    }
    let [x, y, z] = dispatch.groups;
    unsafe { device.cmd_dispatch(commands, x, y, z) };
    Ok(())
}

const LARGEST_UPDATE: usize = 65536;
const STAGE: vk::ShaderStageFlags = vk::ShaderStageFlags::COMPUTE;

fn create_pipeline(scope: &Scope, module: vk::ShaderModule, dispatch: &Dispatch) -> Result<Pipeline> {
    let device = &scope.gpu.device;
    let set_count = dispatch.descriptors.iter().map(|descriptor| descriptor.set + 1).max().unwrap_or(0);
    let set_layouts: Vec<_> = (0..set_count)
        .map(|set| create_set_layout(scope, set, &dispatch.descriptors))
        .collect::<Result<_>>()?;
    let size = dispatch.push_constants.0.len() as u32;
    let range = [vk::PushConstantRange { stage_flags: STAGE, offset: 0, size }];
    let info = vk::PipelineLayoutCreateInfo::default()
        .set_layouts(&set_layouts)
        .push_constant_ranges(if size == 0 { &[] } else { &range });
    let layout = unsafe { device.create_pipeline_layout(&info, None) }?;
    scope.own(layout, ash::Device::destroy_pipeline_layout);

    let entries: Vec<_> = (dispatch.spec_constants.iter().zip((0..).step_by(4)))
        .map(|(&(constant_id, _), offset)| vk::SpecializationMapEntry { constant_id, offset, size: 4 })
        .collect();
    let values: Vec<u8> = dispatch.spec_constants.iter().flat_map(|(_, value)| value.to_ne_bytes()).collect();
    let specialization = vk::SpecializationInfo::default().map_entries(&entries).data(&values);
    let name = CString::new(dispatch.entry_point.as_str())?;
    let stage = vk::PipelineShaderStageCreateInfo::default()
        .stage(STAGE)
        .module(module)
        .name(&name)
        .specialization_info(&specialization);
    let info = vk::ComputePipelineCreateInfo::default().stage(stage).layout(layout);
    let handle = unsafe { device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None) }
        .map_err(|(_, error)| error)?[0];
    Ok(Pipeline { handle: scope.own(handle, ash::Device::destroy_pipeline), layout, set_layouts })
}

fn create_set_layout(scope: &Scope, set: u32, descriptors: &[Descriptor]) -> Result<vk::DescriptorSetLayout> {
    let bindings: Vec<_> = (descriptors.iter().filter(|descriptor| descriptor.set == set))
        .map(|descriptor| {
            vk::DescriptorSetLayoutBinding::default()
                .binding(descriptor.binding)
                .descriptor_type(vk::DescriptorType::from_raw(descriptor.descriptor_type))
                .descriptor_count(1)
                .stage_flags(STAGE)
        })
        .collect();
    let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
    let layout = unsafe { scope.gpu.device.create_descriptor_set_layout(&info, None) }?;
    Ok(scope.own(layout, ash::Device::destroy_descriptor_set_layout))
}

fn allocate_sets(
    scope: &Scope,
    layouts: &[vk::DescriptorSetLayout],
    descriptors: &[Descriptor],
) -> Result<Vec<vk::DescriptorSet>> {
    let device = &scope.gpu.device;
    let sizes: Vec<_> = (descriptors.iter())
        .map(|descriptor| vk::DescriptorType::from_raw(descriptor.descriptor_type))
        .map(|ty| vk::DescriptorPoolSize { ty, descriptor_count: 1 })
        .collect();
    let info = vk::DescriptorPoolCreateInfo::default().max_sets(layouts.len() as u32).pool_sizes(&sizes);
    let pool = unsafe { device.create_descriptor_pool(&info, None) }?;
    scope.own(pool, ash::Device::destroy_descriptor_pool);
    let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool).set_layouts(layouts);
    Ok(unsafe { device.allocate_descriptor_sets(&info) }?)
}

fn write_descriptor(
    device: &ash::Device,
    set: vk::DescriptorSet,
    descriptor: &Descriptor,
    resource: &Resource,
) {
    let write = vk::WriteDescriptorSet::default()
        .dst_set(set)
        .dst_binding(descriptor.binding)
        .descriptor_type(vk::DescriptorType::from_raw(descriptor.descriptor_type));
    let update = |write: vk::WriteDescriptorSet| unsafe { device.update_descriptor_sets(&[write], &[]) };
    let image_info = vk::DescriptorImageInfo::default().image_layout(vk::ImageLayout::GENERAL);
    match resource {
        Resource::Buffer(buffer) => {
            let info = vk::DescriptorBufferInfo::default().buffer(buffer.handle).range(vk::WHOLE_SIZE);
            update(write.buffer_info(&[info]));
        }
        Resource::TexelBuffer(_, view) => update(write.texel_buffer_view(&[*view])),
        Resource::Image(image) => update(write.image_info(&[image_info.image_view(image.view)])),
        Resource::Sampler(sampler) => update(write.image_info(&[image_info.sampler(*sampler)])),
    }
}
