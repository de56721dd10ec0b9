//! Every cap on the input. Past one, the compiler refuses at once and names it.

/// Of one module. Every bit offset in it fits in 32 bits.
pub const MAX_INPUT_BYTES: usize = 64 << 20;

/// Of types, constants and metadata within their own kind. Code may recurse this deep.
pub const MAX_NESTING: u32 = 128;

pub const MAX_INTEGER_BITS: u32 = 1024;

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

/// Of one variable, and of all writable program-scope variables together. In bytes.
pub const MAX_OBJECT_SIZE: u64 = 64 << 20;

/// Of a struct or array that is used as a value, not through a pointer.
pub const MAX_VALUE_PARTS: u64 = 1 << 14;

/// Of a kernel's plain-data arguments together. In bytes.
pub const MAX_POD_BYTES: u64 = 32 << 10;

pub const MAX_KERNEL_ARGUMENTS: usize = 1024;

/// Of a kernel's name. In bytes.
pub const MAX_NAME_LENGTH: usize = 1 << 16;

/// With the default, what SPIR-V and Chromium allow.
pub const MAX_SWITCH_CASES: usize = 16382;

/// Of the private arrays of all the work-items that one thread runs in turn. In bytes.
pub const MAX_GROUP_PRIVATE_BYTES: u64 = 512 << 20;
// What WebAssembly's engines allow in one function.
pub const MAX_WASM_LOCALS: usize = 50_000;
pub const MAX_WASM_FUNCTION_BYTES: usize = 7_654_321;
// What SPIR-V allows in one module.
pub const MAX_SPIRV_VARIABLES: usize = 65535;
pub const MAX_SPIRV_IDS: usize = 4_194_303;

/// Of one function, after inlining what must be inlined.
pub const MAX_INLINED_INSTRUCTIONS: u64 = 2_000_000;

/// Of all that the passes make for all kernels, whether or not it stays.
pub const MAX_TOTAL_INSTRUCTIONS: u64 = 4_000_000;

/// What a kernel's copy of a table counts for there.
pub const BYTES_PER_INSTRUCTION: usize = 32;

/// Of the accesses in a kernel, each counted once for every object that its pointer may lead to.
pub const MAX_ACCESSES: usize = 2_000_000;

/// Of loops within loops.
pub const MAX_LOOP_DEPTH: u32 = 100;

/// Of loops and the conditions between them: what Chromium allows.
pub const MAX_WGSL_NESTING: u32 = 62;

/// Of a function that is not inlined: what SPIR-V and WGSL allow.
pub const MAX_FUNCTION_PARAMETERS: usize = 255;

/// Of the pairs of an image and a sampler that one call may choose among at run time.
pub const MAX_IMAGE_CHOICES: usize = 256;

/// Of the strings that one argument of `printf` may point to.
pub const MAX_PRINTF_CHOICES: usize = 4096;

/// What WGSL promises for one function's variables, and for a module's private ones. In bytes.
pub const WGSL_PRIVATE_BYTES: u64 = 8192;

/// Of the struct fields that reflection lists for all arguments of one module. Later structs get none.
pub const MAX_REFLECTED_FIELDS: usize = 1 << 18;

/// What WGSL promises for one switch, less its default.
pub const WGSL_SWITCH_CASES: usize = 1022;

/// What WGSL promises for a struct, and for an array that is given element by element.
pub const WGSL_STRUCT_MEMBERS: u64 = 1023;
pub const WGSL_ARRAY_ELEMENTS: u64 = 2047;

/// The work-items of a group, where it takes our help to run.
pub const MAX_GROUP_ITEMS: u32 = 1024;
