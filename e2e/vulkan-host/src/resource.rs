//! Buffers, images and samplers.

use crate::gpu::{Gpu, Scope};
use crate::protocol::ResourceSpec;
use anyhow::{Result, ensure};
use ash::vk;

pub enum Resource {
    Buffer(Buffer),
    TexelBuffer(Buffer, vk::BufferView),
    Image(Image),
    Sampler(vk::Sampler),
}

/// Mapped for as long as its scope lives.
pub struct Buffer {
    pub handle: vk::Buffer,
    mapped: *mut u8,
    length: usize,
}

/// Always in the general layout.
pub struct Image {
    pub view: vk::ImageView,
    handle: vk::Image,
    staging: Buffer,
    whole: vk::BufferImageCopy,
}

pub fn create(scope: &Scope, spec: &ResourceSpec) -> Result<Resource> {
    let device = &scope.gpu.device;
    Ok(match *spec {
        ResourceSpec::Buffer { ref data } => Resource::Buffer(create_buffer(scope, &data.0)?),
        ResourceSpec::TexelBuffer { ref data, format } => {
            let buffer = create_buffer(scope, &data.0)?;
            let info = vk::BufferViewCreateInfo::default()
                .buffer(buffer.handle)
                .format(vk::Format::from_raw(format))
                .range(data.0.len() as u64);
            let view = unsafe { device.create_buffer_view(&info, None) }?;
            Resource::TexelBuffer(buffer, scope.own(view, ash::Device::destroy_buffer_view))
        }
        ResourceSpec::Image { ref data, format, view_type, extent: [width, height, depth], layers } => {
            let format = vk::Format::from_raw(format);
            let view_type = vk::ImageViewType::from_raw(view_type);
            let extent = vk::Extent3D { width, height, depth };
            Resource::Image(create_image(scope, &data.0, format, view_type, extent, layers)?)
        }
        ResourceSpec::Sampler { normalized, address_mode, filter } => {
            let mode = vk::SamplerAddressMode::from_raw(address_mode);
            let filter = vk::Filter::from_raw(filter);
            let info = vk::SamplerCreateInfo::default()
                .unnormalized_coordinates(!normalized)
                .address_mode_u(mode)
                .address_mode_v(mode)
                .address_mode_w(mode)
                .min_filter(filter)
                .mag_filter(filter);
            let sampler = unsafe { device.create_sampler(&info, None) }?;
            Resource::Sampler(scope.own(sampler, ash::Device::destroy_sampler))
        }
    })
}

impl Resource {
    pub fn record_upload(&self, gpu: &Gpu, commands: vk::CommandBuffer) {
        let Self::Image(Image { handle, staging, whole, .. }) = self else { return };
        let layout = vk::ImageLayout::GENERAL;
        let transition = vk::ImageMemoryBarrier::default()
            .image(*handle)
            .new_layout(layout)
            .dst_access_mask(vk::AccessFlags::TRANSFER_WRITE)
            .subresource_range(ALL_LAYERS);
        let stages = vk::PipelineStageFlags::ALL_COMMANDS;
        let flags = vk::DependencyFlags::empty();
        unsafe {
            gpu.device.cmd_pipeline_barrier(commands, stages, stages, flags, &[], &[], &[transition]);
            gpu.device.cmd_copy_buffer_to_image(commands, staging.handle, *handle, layout, &[*whole]);
        }
    }

    pub fn record_download(&self, gpu: &Gpu, commands: vk::CommandBuffer) {
        let Self::Image(Image { handle, staging, whole, .. }) = self else { return };
        let layout = vk::ImageLayout::GENERAL;
        unsafe { gpu.device.cmd_copy_image_to_buffer(commands, *handle, layout, staging.handle, &[*whole]) };
    }

    pub fn contents(&self) -> Vec<u8> {
        match self {
            Self::Buffer(buffer)
            | Self::TexelBuffer(buffer, _)
            | Self::Image(Image { staging: buffer, .. }) => {
                unsafe { std::slice::from_raw_parts(buffer.mapped, buffer.length) }.to_vec()
            }
            Self::Sampler(_) => Vec::new(),
        }
    }
}

const ALL_LAYERS: vk::ImageSubresourceRange = vk::ImageSubresourceRange {
    aspect_mask: vk::ImageAspectFlags::COLOR,
    base_mip_level: 0,
    level_count: 1,
    base_array_layer: 0,
    layer_count: vk::REMAINING_ARRAY_LAYERS,
};

fn create_buffer(scope: &Scope, data: &[u8]) -> Result<Buffer> {
    use vk::BufferUsageFlags as Usage;
    let device = &scope.gpu.device;
    // Whole words, since a module without narrow storage reaches the last bytes through their word.
    let size = data.len().max(1).next_multiple_of(4);
    let usage = Usage::STORAGE_BUFFER
        | Usage::UNIFORM_BUFFER
        | Usage::STORAGE_TEXEL_BUFFER
        | Usage::UNIFORM_TEXEL_BUFFER
        | Usage::TRANSFER_SRC
        | Usage::TRANSFER_DST;
    let info = vk::BufferCreateInfo::default().size(size as u64).usage(usage);
    let handle = scope.own(unsafe { device.create_buffer(&info, None) }?, ash::Device::destroy_buffer);
    let flags = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
    let memory = scope.allocate(unsafe { device.get_buffer_memory_requirements(handle) }, flags)?;
    unsafe {
        device.bind_buffer_memory(handle, memory, 0)?;
        let mapped = device.map_memory(memory, 0, vk::WHOLE_SIZE, vk::MemoryMapFlags::empty())?.cast::<u8>();
        mapped.write_bytes(0, size);
        mapped.copy_from_nonoverlapping(data.as_ptr(), data.len());
        Ok(Buffer { handle, mapped, length: data.len() })
    }
}

fn create_image(
    scope: &Scope,
    data: &[u8],
    format: vk::Format,
    view_type: vk::ImageViewType,
    extent: vk::Extent3D,
    layers: u32,
) -> Result<Image> {
    use vk::ImageUsageFlags as Usage;
    let device = &scope.gpu.device;
    let features = scope.gpu.format_features(format).optimal_tiling_features;
    ensure!(features.contains(vk::FormatFeatureFlags::SAMPLED_IMAGE), "the device lacks {format:?}");
    let mut usage = Usage::SAMPLED | Usage::TRANSFER_SRC | Usage::TRANSFER_DST;
    if features.contains(vk::FormatFeatureFlags::STORAGE_IMAGE) {
        usage |= Usage::STORAGE;
    }
    let image_type = match view_type {
        vk::ImageViewType::TYPE_1D | vk::ImageViewType::TYPE_1D_ARRAY => vk::ImageType::TYPE_1D,
        vk::ImageViewType::TYPE_3D => vk::ImageType::TYPE_3D,
        _ => vk::ImageType::TYPE_2D,
    };
    let info = vk::ImageCreateInfo::default()
        .image_type(image_type)
        .format(format)
        .extent(extent)
        .mip_levels(1)
        .array_layers(layers)
        .samples(vk::SampleCountFlags::TYPE_1)
        .usage(usage);
    let handle = scope.own(unsafe { device.create_image(&info, None) }?, ash::Device::destroy_image);
    let needs = unsafe { device.get_image_memory_requirements(handle) };
    unsafe { device.bind_image_memory(handle, scope.allocate(needs, Default::default())?, 0) }?;

    let info = vk::ImageViewCreateInfo::default()
        .image(handle)
        .view_type(view_type)
        .format(format)
        .subresource_range(ALL_LAYERS);
    let view = scope.own(unsafe { device.create_image_view(&info, None) }?, ash::Device::destroy_image_view);
    let subresource =
        vk::ImageSubresourceLayers::default().aspect_mask(vk::ImageAspectFlags::COLOR).layer_count(layers);
    let whole = vk::BufferImageCopy::default().image_subresource(subresource).image_extent(extent);
    Ok(Image { view, handle, staging: create_buffer(scope, data)?, whole })
}
