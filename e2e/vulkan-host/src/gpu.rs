//! The device, its validation messages, and the lifetime of one request's objects.

use anyhow::{Context, Result, ensure};
use ash::vk;
use std::cell::RefCell;
use std::ffi::c_void;
use std::sync::Mutex;

/// Lives as long as the process, so it is never destroyed.
pub struct Gpu {
    pub device: ash::Device,
    instance: ash::Instance,
    physical: vk::PhysicalDevice,
    queue_family: u32,
    _loader: ash::Entry,
}

impl Gpu {
    /// Opens the software device if there is one, with every feature that it has.
    pub fn open() -> Result<Self> {
        let loader = unsafe { ash::Entry::load() }.context("no Vulkan loader: install libvulkan1")?;
        let instance = create_instance(&loader)?;
        let physical = unsafe { instance.enumerate_physical_devices() }
            .unwrap_or_default()
            .into_iter()
            .max_by_key(|&device| {
                unsafe { instance.get_physical_device_properties(device) }.device_type
                    == vk::PhysicalDeviceType::CPU
            })
            .context("no Vulkan device: install mesa-vulkan-drivers")?;
        let queue_family = unsafe { instance.get_physical_device_queue_family_properties(physical) }
            .iter()
            .position(|family| family.queue_flags.contains(vk::QueueFlags::COMPUTE))
            .context("the device has no compute queue")? as u32;

        let mut features11 = vk::PhysicalDeviceVulkan11Features::default();
        let mut features12 = vk::PhysicalDeviceVulkan12Features::default();
        let mut features =
            vk::PhysicalDeviceFeatures2::default().push_next(&mut features11).push_next(&mut features12);
        unsafe { instance.get_physical_device_features2(physical, &mut features) };
        let queues =
            [vk::DeviceQueueCreateInfo::default().queue_family_index(queue_family).queue_priorities(&[1.0])];
        let info = vk::DeviceCreateInfo::default().queue_create_infos(&queues).push_next(&mut features);
        let device = unsafe { instance.create_device(physical, &info, None) }?;
        Ok(Self { device, instance, physical, queue_family, _loader: loader })
    }

    /// Makes every earlier write visible to every later command, and to the host.
    pub fn barrier(&self, commands: vk::CommandBuffer) {
        let stages = vk::PipelineStageFlags::ALL_COMMANDS | vk::PipelineStageFlags::HOST;
        let barrier = vk::MemoryBarrier::default()
            .src_access_mask(vk::AccessFlags::MEMORY_WRITE)
            .dst_access_mask(vk::AccessFlags::MEMORY_READ | vk::AccessFlags::MEMORY_WRITE);
        let flags = vk::DependencyFlags::empty();
        unsafe { self.device.cmd_pipeline_barrier(commands, stages, stages, flags, &[barrier], &[], &[]) };
    }

    /// Runs the commands to their end, unless recording them was invalid.
    pub fn submit(&self, commands: vk::CommandBuffer) -> Result<()> {
        unsafe { self.device.end_command_buffer(commands) }?;
        check_validation()?;
        let commands = [commands];
        let submission = vk::SubmitInfo::default().command_buffers(&commands);
        unsafe {
            let queue = self.device.get_device_queue(self.queue_family, 0);
            self.device.queue_submit(queue, &[submission], vk::Fence::null())?;
            Ok(self.device.queue_wait_idle(queue)?)
        }
    }

    pub fn format_features(&self, format: vk::Format) -> vk::FormatProperties {
        unsafe { self.instance.get_physical_device_format_properties(self.physical, format) }
    }
}

/// Owns the objects of one request, and destroys them last first.
pub struct Scope<'a> {
    pub gpu: &'a Gpu,
    cleanups: RefCell<Vec<Cleanup>>,
}

type Cleanup = Box<dyn FnOnce(&ash::Device)>;
type Destroy<T> = unsafe fn(&ash::Device, T, Option<&vk::AllocationCallbacks>);

impl<'a> Scope<'a> {
    pub fn new(gpu: &'a Gpu) -> Self {
        Self { gpu, cleanups: RefCell::default() }
    }

    pub fn own<T: Copy + 'static>(&self, object: T, destroy: Destroy<T>) -> T {
        self.cleanups.borrow_mut().push(Box::new(move |device| unsafe { destroy(device, object, None) }));
        object
    }

    pub fn allocate(
        &self,
        needs: vk::MemoryRequirements,
        flags: vk::MemoryPropertyFlags,
    ) -> Result<vk::DeviceMemory> {
        let memory = unsafe { self.gpu.instance.get_physical_device_memory_properties(self.gpu.physical) };
        let index = (0..memory.memory_type_count)
            .filter(|index| needs.memory_type_bits >> index & 1 == 1)
            .find(|&index| memory.memory_types[index as usize].property_flags.contains(flags))
            .context("the device has no suitable memory")?;
        let info = vk::MemoryAllocateInfo::default().allocation_size(needs.size).memory_type_index(index);
        Ok(self.own(unsafe { self.gpu.device.allocate_memory(&info, None) }?, ash::Device::free_memory))
    }

    /// Starts a command buffer.
    pub fn begin(&self) -> Result<vk::CommandBuffer> {
        let device = &self.gpu.device;
        let info = vk::CommandPoolCreateInfo::default().queue_family_index(self.gpu.queue_family);
        let pool = unsafe { device.create_command_pool(&info, None) }?;
        self.own(pool, ash::Device::destroy_command_pool);
        let info = vk::CommandBufferAllocateInfo::default().command_pool(pool).command_buffer_count(1);
        let commands = unsafe { device.allocate_command_buffers(&info) }?[0];
        unsafe { device.begin_command_buffer(commands, &vk::CommandBufferBeginInfo::default()) }?;
        Ok(commands)
    }
}

impl Drop for Scope<'_> {
    fn drop(&mut self) {
        for cleanup in self.cleanups.take().into_iter().rev() {
            cleanup(&self.gpu.device);
        }
    }
}

/// Fails with what the validation layers have said since the last call, if anything.
pub fn check_validation() -> Result<()> {
    let messages = std::mem::take(&mut *MESSAGES.lock().expect("no thread panics with the lock"));
    ensure!(messages.is_empty(), "{}", messages.join("\n"));
    Ok(())
}

static MESSAGES: Mutex<Vec<String>> = Mutex::new(Vec::new());

fn create_instance(loader: &ash::Entry) -> Result<ash::Instance> {
    let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_3);
    let layers = [c"VK_LAYER_KHRONOS_validation".as_ptr()];
    let extensions = [ash::ext::debug_utils::NAME.as_ptr()];
    let info = vk::InstanceCreateInfo::default()
        .application_info(&application)
        .enabled_layer_names(&layers)
        .enabled_extension_names(&extensions);
    let instance = unsafe { loader.create_instance(&info, None) }
        .context("cannot start Vulkan: install mesa-vulkan-drivers and vulkan-validationlayers")?;

    use vk::DebugUtilsMessageSeverityFlagsEXT as Severity;
    let info = vk::DebugUtilsMessengerCreateInfoEXT::default()
        .message_severity(Severity::WARNING | Severity::ERROR)
        .message_type(vk::DebugUtilsMessageTypeFlagsEXT::VALIDATION)
        .pfn_user_callback(Some(collect_message));
    unsafe {
        ash::ext::debug_utils::Instance::new(loader, &instance).create_debug_utils_messenger(&info, None)
    }?;
    Ok(instance)
}

unsafe extern "system" fn collect_message(
    _: vk::DebugUtilsMessageSeverityFlagsEXT,
    _: vk::DebugUtilsMessageTypeFlagsEXT,
    data: *const vk::DebugUtilsMessengerCallbackDataEXT,
    _: *mut c_void,
) -> vk::Bool32 {
    let message = unsafe { (*data).message_as_c_str() }.unwrap_or_default().to_string_lossy();
    MESSAGES.lock().expect("no thread panics with the lock").push(message.into_owned());
    // Keeps the invalid call from the driver, which might crash on it.
    vk::TRUE
}
