//! The files of `clang/cuda`. They would double the wasm's text, so the npm package has a module of them instead.

#[cfg(feature = "js")]
pub const HEADERS: &[(&str, &str)] = &[];

#[cfg(not(feature = "js"))]
macro_rules! with_contents {
    ($($name:literal,)*) => { &[$(($name, include_str!(concat!("../../clang/cuda/", $name)))),*] };
}

#[cfg(not(feature = "js"))]
pub const HEADERS: &[(&str, &str)] = with_contents![
    "builtin_types.h",
    "cooperative_groups.h",
    "cooperative_groups/reduce.h",
    "cooperative_groups/scan.h",
    "cuComplex.h",
    "cuda.h",
    "cuda_bf16.h",
    "cuda_fp16.h",
    "cuda_fp8.h",
    "cuda_profiler_api.h",
    "cuda_runtime.h",
    "cuda_runtime_api.h",
    "device_atomic_functions.h",
    "device_functions.h",
    "device_launch_parameters.h",
    "driver_types.h",
    "hip/hip_bf16.h",
    "hip/hip_complex.h",
    "hip/hip_cooperative_groups.h",
    "hip/hip_fp16.h",
    "hip/hip_runtime.h",
    "hip/hip_runtime_api.h",
    "hip/hip_vector_types.h",
    "kernport/api.h",
    "kernport/api_templates.h",
    "kernport/atomics.h",
    "kernport/device_properties.h",
    "kernport/errors.h",
    "kernport/hip_names.h",
    "kernport/intrinsics.h",
    "kernport/math.h",
    "kernport/packed.h",
    "kernport/qualifiers.h",
    "kernport/refused.h",
    "kernport/short_floats.h",
    "kernport/standard_library.h",
    "kernport/threads.h",
    "kernport/vectors.h",
    "kernport/warp.h",
    "math_constants.h",
    "math_functions.h",
    "vector_functions.h",
    "vector_types.h",
];
