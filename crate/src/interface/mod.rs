//! How a kernel meets its host: where arguments, launch values, tables and printf strings are.
//!
//! Each target has two steps. `bind` comes before legalizing and turns arguments and work-item functions
//! into inputs. `describe` comes after, when it is known what the kernel really touches.

mod constants;
mod images;
mod inputs;
mod printf;
pub mod vulkan;
pub mod webgpu;

pub use images::resolve_handles;
pub use printf::resolve_printf_strings;
