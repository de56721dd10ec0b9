//! Every cap on the input. Past one, the compiler refuses at once and names it.

/// Of one module. Every bit offset in it fits in 32 bits.
pub const MAX_INPUT_BYTES: usize = 64 << 20;

/// Of types, constants and metadata within their own kind. Code may recurse this deep.
pub const MAX_NESTING: u32 = 128;

pub const MAX_INTEGER_BITS: u32 = 4096;

pub const MAX_VECTOR_LANES: u32 = 1024;

/// Of any one type, so that sums of a few sizes cannot overflow.
pub const MAX_TYPE_BYTES: u64 = 1 << 48;

/// In bytes.
pub const MAX_ALIGNMENT: u32 = 1 << 30;

/// Of the input that a message quotes, in characters.
pub const MAX_QUOTED_CHARS: usize = 200;

/// In one `target datalayout` string.
pub const MAX_LAYOUT_RULES: usize = 256;

/// In one constant expression, with shared parts counted each time.
pub const MAX_EXPRESSION_NODES: u32 = 4096;

/// Of the fields, names and parameters that bitcode unpacks to. A smaller file gets about one for each of its bits.
pub const MAX_BITCODE_ITEMS: u64 = 1 << 25;
