//! What callers pass in and get back. The package's TypeScript types are generated from these.

/// Declares plain data that crosses to JavaScript, with camel-case names and a TypeScript type.
macro_rules! plain_data {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "js", derive(tsify::Tsify))]
        $item
    )*};
}

/// The same for what only the compiler makes, to which later versions may add fields and variants.
macro_rules! result_data {
    ($($item:item)*) => {
        plain_data! { $(#[non_exhaustive] $item)* }
    };
}

mod argument;
mod clang;
mod descriptor_map;
mod diagnostic;
mod options;
mod script;
mod struct_type;
mod trace;
mod wgsl;

pub use argument::*;
pub use clang::*;
pub use descriptor_map::*;
pub use diagnostic::*;
pub use options::*;
pub use script::*;
pub use struct_type::*;
pub use trace::*;
pub use wgsl::*;

/// Still an array of numbers, but one that JavaScript fills at once.
pub(crate) fn as_bytes<S: serde::Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

fn as_optional_bytes<S: serde::Serializer>(
    bytes: &Option<Vec<u8>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    as_bytes(bytes.as_deref().unwrap_or_default(), serializer)
}
