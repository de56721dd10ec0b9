//! LLVM modules, read from text or bitcode into one model. Nothing here knows about GPUs.

mod model;

pub use model::*;
