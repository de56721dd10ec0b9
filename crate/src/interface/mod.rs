//! How a kernel meets its host, as far as all targets agree: arguments, launch values, tables and strings.
//!
//! Each target lays these out in two steps. `bind` comes before legalizing, and turns arguments and work-item
//! functions into inputs. `describe` comes after, when it is known what the kernel really touches.

pub mod bind_group;
mod constants;
mod dimensions;
mod handles;
mod inputs;
mod printf;

pub use constants::pool_tables;
pub use dimensions::dimensions_used;
pub use handles::resolve_handles;
pub use inputs::{Binder, Cluster, LaunchModel, PodPlace, field};
#[cfg(feature = "js")]
pub use printf::format::{PRINTF_GRAMMAR, PrintfGrammar};
pub use printf::resolve_printf_strings;
