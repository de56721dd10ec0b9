//! Says what a Vulkan driver's compiler makes of compute shaders: instructions, registers, estimated cycles.
//!
//! It reads a JSON list of shaders from standard input, and prints a JSON list with the driver's figures for each,
//! by name. It runs nothing, so Mesa's AMD driver can do this with no GPU.

use std::collections::BTreeMap;
use std::ffi::CString;
use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Result};
use ash::khr::pipeline_executable_properties as executables;
use ash::vk;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Shader {
    path: PathBuf,
    entry_point: String,
    /// Each with its set, its binding and its `VkDescriptorType`.
    descriptors: Vec<(u32, u32, i32)>,
    /// Ids and their values.
    spec_constants: Vec<(u32, u32)>,
}

const STAGE: vk::ShaderStageFlags = vk::ShaderStageFlags::COMPUTE;
const PUSH_CONSTANT_BYTES: u32 = 128;

/// The process is short, so nothing is destroyed.
fn main() -> Result<()> {
    let shaders: Vec<Shader> = serde_json::from_reader(std::io::stdin().lock())?;
    let loader = unsafe { ash::Entry::load() }.context("no Vulkan loader: install libvulkan1")?;
    let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_2);
    let info = vk::InstanceCreateInfo::default().application_info(&application);
    let instance = unsafe { loader.create_instance(&info, None) }?;
    let device = open_device(&instance)?;
    let reporter = executables::Device::new(&instance, &device);

    let mut all = Vec::new();
    for shader in &shaders {
        let pipeline = create_pipeline(&device, shader).with_context(|| shader.entry_point.clone())?;
        let executable = vk::PipelineExecutableInfoKHR::default().pipeline(pipeline);
        let mut figures = BTreeMap::new();
        for statistic in unsafe { reporter.get_pipeline_executable_statistics(&executable) }? {
            figures.insert(statistic.name_as_c_str()?.to_str()?.to_owned(), unsafe { statistic.value.u64 });
        }
        all.push(figures);
    }
    println!("{}", serde_json::to_string(&all)?);
    Ok(())
}

fn open_device(instance: &ash::Instance) -> Result<ash::Device> {
    let physical = *unsafe { instance.enumerate_physical_devices() }?.first().context("no Vulkan device")?;
    let mut feature =
        vk::PhysicalDevicePipelineExecutablePropertiesFeaturesKHR::default().pipeline_executable_info(true);
    let queues = [vk::DeviceQueueCreateInfo::default().queue_priorities(&[1.0])];
    let extensions = [executables::NAME.as_ptr()];
    let info = vk::DeviceCreateInfo::default()
        .queue_create_infos(&queues)
        .enabled_extension_names(&extensions)
        .push_next(&mut feature);
    Ok(unsafe { instance.create_device(physical, &info, None) }?)
}

fn create_pipeline(device: &ash::Device, shader: &Shader) -> Result<vk::Pipeline> {
    let words = ash::util::read_spv(&mut File::open(&shader.path)?)?;
    let module =
        unsafe { device.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(&words), None) }?;
    let entries: Vec<_> = (shader.spec_constants.iter().zip((0..).step_by(4)))
        .map(|(&(constant_id, _), offset)| vk::SpecializationMapEntry { constant_id, offset, size: 4 })
        .collect();
    let values: Vec<u8> = shader.spec_constants.iter().flat_map(|(_, value)| value.to_ne_bytes()).collect();
    let specialization = vk::SpecializationInfo::default().map_entries(&entries).data(&values);
    let name = CString::new(shader.entry_point.as_str())?;
    let stage = vk::PipelineShaderStageCreateInfo::default()
        .stage(STAGE)
        .module(module)
        .name(&name)
        .specialization_info(&specialization);
    let info = vk::ComputePipelineCreateInfo::default()
        .flags(vk::PipelineCreateFlags::CAPTURE_STATISTICS_KHR)
        .stage(stage)
        .layout(create_layout(device, &shader.descriptors)?);
    let pipelines = unsafe { device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None) };
    Ok(pipelines.map_err(|(_, error)| error)?[0])
}

fn create_layout(device: &ash::Device, descriptors: &[(u32, u32, i32)]) -> Result<vk::PipelineLayout> {
    let mut sets = Vec::new();
    for wanted in 0..descriptors.iter().map(|&(set, ..)| set + 1).max().unwrap_or(0) {
        let mut bindings = Vec::new();
        for &(_, binding, kind) in descriptors.iter().filter(|&&(set, ..)| set == wanted) {
            let one = vk::DescriptorSetLayoutBinding::default().descriptor_count(1).stage_flags(STAGE);
            bindings.push(one.binding(binding).descriptor_type(vk::DescriptorType::from_raw(kind)));
        }
        let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
        sets.push(unsafe { device.create_descriptor_set_layout(&info, None) }?);
    }
    let range = [vk::PushConstantRange { stage_flags: STAGE, offset: 0, size: PUSH_CONSTANT_BYTES }];
    let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&sets).push_constant_ranges(&range);
    Ok(unsafe { device.create_pipeline_layout(&info, None) }?)
}
