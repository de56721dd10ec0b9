//! Runs an OpenCL kernel with wgpu. `build.rs` has compiled it, so the program holds no compiler.

use std::error::Error;

use wgpu::BufferUsages;
use wgpu::util::{BufferInitDescriptor, DeviceExt};

mod saxpy {
    include!(concat!(env!("OUT_DIR"), "/saxpy.rs"));
}

const GROUP_SIZE: u32 = 4;

fn main() -> Result<(), Box<dyn Error>> {
    let adapter = pollster::block_on(wgpu::Instance::default().request_adapter(&Default::default()))?;
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;

    let x_values = [1.0f32, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0];
    let y_values = [10.0f32; 8];
    let mut values = [0; saxpy::UNIFORM_SIZE];
    values[saxpy::A_OFFSET..][..4].copy_from_slice(&2.5f32.to_le_bytes());

    let buffer =
        |contents, usage| device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage });
    let x = buffer(bytemuck::cast_slice(&x_values), BufferUsages::STORAGE);
    let y = buffer(bytemuck::cast_slice(&y_values), BufferUsages::STORAGE | BufferUsages::COPY_SRC);
    let uniform = buffer(&values, BufferUsages::UNIFORM);
    let result = buffer(bytemuck::cast_slice(&y_values), BufferUsages::MAP_READ | BufferUsages::COPY_DST);

    let pipeline = create_pipeline(&device);
    let entries = [(saxpy::UNIFORM_BINDING, &uniform), (saxpy::X_BINDING, &x), (saxpy::Y_BINDING, &y)]
        .map(|(binding, buffer)| wgpu::BindGroupEntry { binding, resource: buffer.as_entire_binding() });
    let layout = pipeline.get_bind_group_layout(0);
    let group = device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &layout,
        entries: &entries,
    });

    let mut encoder = device.create_command_encoder(&Default::default());
    let mut pass = encoder.begin_compute_pass(&Default::default());
    pass.set_pipeline(&pipeline);
    pass.set_bind_group(0, &group, &[]);
    pass.dispatch_workgroups(x_values.len() as u32 / GROUP_SIZE, 1, 1);
    drop(pass);
    encoder.copy_buffer_to_buffer(&y, 0, &result, 0, y.size());
    queue.submit([encoder.finish()]);

    result.map_async(wgpu::MapMode::Read, .., |mapped| mapped.expect("the result can be read"));
    device.poll(wgpu::PollType::wait_indefinitely())?;
    println!("{:?}", bytemuck::cast_slice::<u8, f32>(&result.get_mapped_range(..)?));
    Ok(())
}

fn create_pipeline(device: &wgpu::Device) -> wgpu::ComputePipeline {
    let source = wgpu::ShaderSource::Wgsl(saxpy::WGSL.into());
    // The overrides with ids 0, 1 and 2 take the group size.
    let constants = &[("0", f64::from(GROUP_SIZE)), ("1", 1.0), ("2", 1.0)];
    device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: None,
        layout: None,
        module: &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source }),
        entry_point: Some(saxpy::ENTRY_POINT),
        compilation_options: wgpu::PipelineCompilationOptions { constants, ..Default::default() },
        cache: None,
    })
}
