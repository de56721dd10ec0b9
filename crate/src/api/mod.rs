//! What callers pass in and get back. The package's TypeScript types are generated from these.

/// Declares plain data that crosses to JavaScript, with camel-case names and a TypeScript type.
macro_rules! plain_data {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "js", derive(tsify::Tsify))]
        $item
    )*};
}

mod argument;
mod descriptor_map;
mod diagnostic;
mod options;
mod script;
mod trace;
mod wgsl;

pub use argument::*;
pub use descriptor_map::*;
pub use diagnostic::*;
pub use options::*;
pub use script::*;
pub use trace::*;
pub use wgsl::*;
