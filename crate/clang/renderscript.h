// RenderScript's compute API, for a clang that has no RenderScript target. The compiler has the definitions.

#ifndef RS_VERSION
#define RS_VERSION 24
#endif

// `kernel` means something inside `__attribute__` alone, so that it can still name a variable.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wkeyword-macro"
#define __attribute__(list) __attribute((RS__ATTRIBUTES list))
#pragma clang diagnostic pop
#define RS__ATTRIBUTES(first, ...) RS__SECOND(RS__IF_##first, first, ), __VA_ARGS__
#define RS__IF_kernel , annotate("rs_kernel")
#define RS__SECOND(...) RS__SECOND_OF(__VA_ARGS__)
#define RS__SECOND_OF(first, second, ...) second
#define RS_KERNEL __attribute__((kernel))

// An old-style `root` has no attribute, and only a mangled name tells its input from its output.
#define root(...) __attribute__((kernel, overloadable)) root(__VA_ARGS__)

// Tells the compiler that this is a script, even if it has no kernel.
static const char rs__script __attribute__((used)) = 0;

#define NULL ((void *)0)
#define bool _Bool
#define true 1
#define false 0

#define M_E 2.7182818284590452f
#define M_LN2 0.6931471805599453f
#define M_LN10 2.3025850929940457f
#define M_LOG2E 1.4426950408889634f
#define M_LOG10E 0.4342944819032518f
#define M_PI 3.1415926535897932f
#define M_PI_2 1.5707963267948966f
#define M_PI_4 0.7853981633974483f
#define M_1_PI 0.3183098861837907f
#define M_2_PI 0.6366197723675813f
#define M_2_SQRTPI 1.1283791670955126f
#define M_SQRT2 1.4142135623730950f
#define M_SQRT1_2 0.7071067811865475f

// Types

typedef char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef long int64_t, ssize_t, rs_time_t;
typedef unsigned char uchar, uint8_t;
typedef unsigned short ushort, uint16_t;
typedef unsigned int uint, uint32_t;
typedef unsigned long ulong, uint64_t, size_t;
typedef _Float16 half;

#define RS__INTEGERS(each) each(char) each(uchar) each(short) each(ushort) each(int) each(uint) each(long) each(ulong)
#define RS__NUMBERS(each) RS__INTEGERS(each) each(half) each(float) each(double)
#define RS__WIDTHS(each, T) each(T, ) each(T, 2) each(T, 3) each(T, 4)
#define RS__VECTORS(each, T) each(T, 2) each(T, 3) each(T, 4)

#define RS__VECTOR(T, N) typedef T T##N __attribute__((ext_vector_type(N)));
#define RS__VECTOR_TYPES(T) RS__VECTORS(RS__VECTOR, T)
RS__NUMBERS(RS__VECTOR_TYPES)

typedef struct rs_matrix2x2 { float m[4]; } rs_matrix2x2;
typedef struct rs_matrix3x3 { float m[9]; } rs_matrix3x3;
typedef struct rs_matrix4x4 { float m[16]; } rs_matrix4x4;
typedef float4 rs_quaternion;
typedef const struct rs_kernel_context_t *rs_kernel_context;

#define RS__EFFECT __attribute__((overloadable))
#define RS__PURE __attribute__((overloadable, const))

#define RS__HANDLE(T) \
  typedef struct T { int handle; } T; \
  void RS__EFFECT rsSetObject(T *, T); \
  void RS__EFFECT rsClearObject(T *); \
  bool RS__PURE rsIsObject(T);
RS__HANDLE(rs_allocation) RS__HANDLE(rs_element) RS__HANDLE(rs_type) RS__HANDLE(rs_sampler) RS__HANDLE(rs_script)

// Allocations and launches

#define RS__AT(result, name, ...) \
  result RS__EFFECT name(__VA_ARGS__, uint); \
  result RS__EFFECT name(__VA_ARGS__, uint, uint); \
  result RS__EFFECT name(__VA_ARGS__, uint, uint, uint);
#define RS__CELL(T, N) \
  RS__AT(T##N, rsGetElementAt_##T##N, rs_allocation) RS__AT(void, rsSetElementAt_##T##N, rs_allocation, T##N)
#define RS__RUN(T, N) \
  RS__AT(T##N, rsAllocationVLoadX_##T##N, rs_allocation) RS__AT(void, rsAllocationVStoreX_##T##N, rs_allocation, T##N)
#define RS__ACCESSORS(T) RS__WIDTHS(RS__CELL, T) RS__VECTORS(RS__RUN, T)
RS__NUMBERS(RS__ACCESSORS)
RS__AT(const void *, rsGetElementAt, rs_allocation)
RS__AT(void, rsSetElementAt, rs_allocation, void *)

#define RS__SIZE(name, T) uint RS__EFFECT name(T);
RS__SIZE(rsAllocationGetDimX, rs_allocation) RS__SIZE(rsAllocationGetDimY, rs_allocation)
RS__SIZE(rsAllocationGetDimZ, rs_allocation) RS__SIZE(rsAllocationGetDimLOD, rs_allocation)
RS__SIZE(rsAllocationGetDimFaces, rs_allocation)
RS__SIZE(rsGetDimX, rs_kernel_context) RS__SIZE(rsGetDimY, rs_kernel_context) RS__SIZE(rsGetDimZ, rs_kernel_context)
RS__SIZE(rsGetDimLod, rs_kernel_context) RS__SIZE(rsGetLod, rs_kernel_context) RS__SIZE(rsGetFace, rs_kernel_context)
#define RS__ARRAY(N) RS__SIZE(rsGetArray##N, rs_kernel_context) RS__SIZE(rsGetDimArray##N, rs_kernel_context)
RS__ARRAY(0) RS__ARRAY(1) RS__ARRAY(2) RS__ARRAY(3)
bool RS__EFFECT rsGetDimHasFaces(rs_kernel_context);

#define RS__ATOMIC(name) \
  int RS__EFFECT name(volatile int *, int); \
  int RS__EFFECT name(volatile uint *, uint);
RS__ATOMIC(rsAtomicAdd) RS__ATOMIC(rsAtomicSub) RS__ATOMIC(rsAtomicAnd) RS__ATOMIC(rsAtomicOr) RS__ATOMIC(rsAtomicXor)
#define RS__ATOMICS(T) \
  int RS__EFFECT rsAtomicInc(volatile T *); \
  int RS__EFFECT rsAtomicDec(volatile T *); \
  T RS__EFFECT rsAtomicMin(volatile T *, T); \
  T RS__EFFECT rsAtomicMax(volatile T *, T); \
  T RS__EFFECT rsAtomicCas(volatile T *, T, T);
RS__ATOMICS(int) RS__ATOMICS(uint)

// Conversions and integer math

#define RS__CONVERT(to, from) \
  to##2 RS__PURE convert_##to##2(from##2); \
  to##3 RS__PURE convert_##to##3(from##3); \
  to##4 RS__PURE convert_##to##4(from##4);
#define RS__CONVERT_TO(T) \
  RS__CONVERT(T, char) RS__CONVERT(T, uchar) RS__CONVERT(T, short) RS__CONVERT(T, ushort) RS__CONVERT(T, int) \
  RS__CONVERT(T, uint) RS__CONVERT(T, long) RS__CONVERT(T, ulong) RS__CONVERT(T, half) RS__CONVERT(T, float) \
  RS__CONVERT(T, double)
RS__NUMBERS(RS__CONVERT_TO)

#define RS__ORDERED(T, N) \
  T##N RS__PURE min(T##N, T##N); \
  T##N RS__PURE max(T##N, T##N); \
  T##N RS__PURE clamp(T##N, T##N, T##N); \
  T##N RS__PURE clamp(T##N, T, T);
#define RS__INTEGER(T, N) RS__ORDERED(T, N) T##N RS__PURE clz(T##N);
#define RS__INTEGER_MATH(T) RS__WIDTHS(RS__INTEGER, T) T RS__PURE rsClamp(T, T, T);
RS__INTEGERS(RS__INTEGER_MATH)
#define RS__ABS(T, N) u##T##N RS__PURE abs(T##N);
RS__WIDTHS(RS__ABS, char) RS__WIDTHS(RS__ABS, short) RS__WIDTHS(RS__ABS, int)

// Float math. `V` is the scalar `T`, or a vector of it.

#define RS__1(V, name) V RS__PURE name(V);
#define RS__2(V, name) V RS__PURE name(V, V);
#define RS__BOTH_1(V, name) RS__1(V, name) RS__1(V, native_##name)
#define RS__BOTH_2(V, name) RS__2(V, name) RS__2(V, native_##name)
#define RS__GEOMETRY(T, V, prefix) \
  T RS__PURE prefix##length(V); \
  T RS__PURE prefix##distance(V, V); \
  RS__1(V, prefix##normalize)
#define RS__FLOAT(T, N) RS__ORDERED(T, N) RS__FLOAT_MATH(T, T##N, int##N)
#define RS__FLOAT_MATH(T, V, I) \
  RS__BOTH_1(V, acos) RS__BOTH_1(V, acosh) RS__BOTH_1(V, acospi) RS__BOTH_1(V, asin) RS__BOTH_1(V, asinh) \
  RS__BOTH_1(V, asinpi) RS__BOTH_1(V, atan) RS__BOTH_1(V, atanh) RS__BOTH_1(V, atanpi) RS__BOTH_1(V, cbrt) \
  RS__BOTH_1(V, cos) RS__BOTH_1(V, cosh) RS__BOTH_1(V, cospi) RS__BOTH_1(V, exp) RS__BOTH_1(V, exp2) \
  RS__BOTH_1(V, exp10) RS__BOTH_1(V, expm1) RS__BOTH_1(V, log) RS__BOTH_1(V, log2) RS__BOTH_1(V, log10) \
  RS__BOTH_1(V, log1p) RS__BOTH_1(V, rsqrt) RS__BOTH_1(V, sin) RS__BOTH_1(V, sinh) RS__BOTH_1(V, sinpi) \
  RS__BOTH_1(V, sqrt) RS__BOTH_1(V, tan) RS__BOTH_1(V, tanh) RS__BOTH_1(V, tanpi) \
  RS__BOTH_2(V, atan2) RS__BOTH_2(V, atan2pi) RS__BOTH_2(V, hypot) RS__BOTH_2(V, powr) \
  RS__1(V, ceil) RS__1(V, degrees) RS__1(V, erf) RS__1(V, erfc) RS__1(V, fabs) RS__1(V, floor) RS__1(V, fract) \
  RS__1(V, lgamma) RS__1(V, logb) RS__1(V, radians) RS__1(V, rint) RS__1(V, round) RS__1(V, sign) \
  RS__1(V, tgamma) RS__1(V, trunc) RS__1(V, half_recip) RS__1(V, half_rsqrt) RS__1(V, half_sqrt) \
  RS__1(V, native_recip) RS__2(V, native_divide) RS__2(V, copysign) RS__2(V, fdim) RS__2(V, fmax) RS__2(V, fmin) \
  RS__2(V, fmod) RS__2(V, nextafter) RS__2(V, pow) RS__2(V, remainder) RS__2(V, step) \
  RS__GEOMETRY(T, V, ) RS__GEOMETRY(T, V, fast_) RS__GEOMETRY(T, V, native_) \
  V RS__PURE fma(V, V, V), RS__PURE mad(V, V, V), RS__PURE mix(V, V, V), RS__PURE mix(V, V, T); \
  V RS__PURE min(V, T), RS__PURE max(V, T), RS__PURE fmin(V, T), RS__PURE fmax(V, T); \
  V RS__PURE step(V, T), RS__PURE step(T, V), RS__PURE ldexp(V, I), RS__PURE ldexp(V, int); \
  V RS__PURE pown(V, I), RS__PURE rootn(V, I), RS__PURE native_rootn(V, I); \
  V RS__EFFECT fract(V, V *), RS__EFFECT modf(V, V *), RS__EFFECT sincos(V, V *), RS__EFFECT native_sincos(V, V *); \
  V RS__EFFECT frexp(V, I *), RS__EFFECT lgamma(V, I *), RS__EFFECT remquo(V, V, I *); \
  I RS__PURE ilogb(V); \
  T RS__PURE dot(V, V);
RS__WIDTHS(RS__FLOAT, float)
// No scalar halves: they would make a call on an integer or a double ambiguous.
RS__VECTORS(RS__FLOAT, half)
RS__2(float3, cross) RS__2(float4, cross) RS__2(half3, cross) RS__2(half4, cross) RS__1(float, rsFrac)
float RS__PURE nan(uint);

// Colours

float4 __attribute__((const)) rsUnpackColor8888(uchar4);
uchar4 RS__PURE rsPackColorTo8888(float3), RS__PURE rsPackColorTo8888(float4);
uchar4 RS__PURE rsPackColorTo8888(float, float, float), RS__PURE rsPackColorTo8888(float, float, float, float);
uchar4 RS__PURE rsYuvToRGBA_uchar4(uchar, uchar, uchar);
float4 RS__PURE rsYuvToRGBA_float4(uchar, uchar, uchar);

// Samplers and YUV allocations

typedef enum { RS_SAMPLER_NEAREST, RS_SAMPLER_LINEAR, RS_SAMPLER_LINEAR_MIP_LINEAR, RS_SAMPLER_WRAP, RS_SAMPLER_CLAMP,
  RS_SAMPLER_LINEAR_MIP_NEAREST, RS_SAMPLER_MIRRORED_REPEAT, RS_SAMPLER_INVALID = 100 } rs_sampler_value;
#define RS__SAMPLE(V) \
  float4 RS__EFFECT rsSample(rs_allocation, rs_sampler, V), RS__EFFECT rsSample(rs_allocation, rs_sampler, V, float);
RS__SAMPLE(float) RS__SAMPLE(float2)
#define RS__SETTING(name) rs_sampler_value RS__EFFECT rsSamplerGet##name(rs_sampler);
RS__SETTING(Minification) RS__SETTING(Magnification) RS__SETTING(WrapS) RS__SETTING(WrapT)
float RS__EFFECT rsSamplerGetAnisotropy(rs_sampler);

#define RS__PLANE(name) uchar RS__EFFECT rsGetElementAtYuv_uchar_##name(rs_allocation, uint, uint);
RS__PLANE(Y) RS__PLANE(U) RS__PLANE(V)

// Matrices

#define RS__MATRIX(M, V) \
  float RS__EFFECT rsMatrixGet(const M *, uint, uint); \
  V RS__EFFECT rsMatrixMultiply(const M *, V), RS__EFFECT rsMatrixMultiply(const M *, float2); \
  void RS__EFFECT rsMatrixSet(M *, uint, uint, float), RS__EFFECT rsMatrixTranspose(M *); \
  void RS__EFFECT rsMatrixLoadIdentity(M *), RS__EFFECT rsMatrixLoad(M *, const float *); \
  void RS__EFFECT rsMatrixLoad(M *, const M *), RS__EFFECT rsMatrixLoad(rs_matrix4x4 *, const M *); \
  void RS__EFFECT rsMatrixMultiply(M *, const M *), RS__EFFECT rsMatrixLoadMultiply(M *, const M *, const M *);
RS__MATRIX(rs_matrix2x2, float2) RS__MATRIX(rs_matrix3x3, float3) RS__MATRIX(rs_matrix4x4, float4)
float4 RS__EFFECT rsMatrixMultiply(const rs_matrix4x4 *, float3);
bool RS__EFFECT rsMatrixInverse(rs_matrix4x4 *), RS__EFFECT rsMatrixInverseTranspose(rs_matrix4x4 *);
#define RS__TRANSFORM(name, ...) \
  void RS__EFFECT rsMatrix##name(rs_matrix4x4 *, __VA_ARGS__), RS__EFFECT rsMatrixLoad##name(rs_matrix4x4 *, __VA_ARGS__);
RS__TRANSFORM(Scale, float, float, float) RS__TRANSFORM(Translate, float, float, float)
RS__TRANSFORM(Rotate, float, float, float, float)

// Its arguments are evaluated, and nothing is printed.
#define rsDebug(...) _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wunused-value\"") \
  ((void)(__VA_ARGS__)) _Pragma("clang diagnostic pop")

// Declared so that a script compiles. A kernel that calls one of these is refused by its name.

typedef enum { RS_FOR_EACH_STRATEGY_SERIAL, RS_FOR_EACH_STRATEGY_DONT_CARE, RS_FOR_EACH_STRATEGY_DST_LINEAR,
  RS_FOR_EACH_STRATEGY_TILE_SMALL, RS_FOR_EACH_STRATEGY_TILE_MEDIUM, RS_FOR_EACH_STRATEGY_TILE_LARGE } rs_for_each_strategy_t;
typedef struct rs_script_call {
  rs_for_each_strategy_t strategy;
  uint xStart, xEnd, yStart, yEnd, zStart, zEnd, arrayStart, arrayEnd;
} rs_script_call_t;
typedef struct { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; } rs_tm;
typedef enum { RS_ALLOCATION_CUBEMAP_FACE_POSITIVE_X, RS_ALLOCATION_CUBEMAP_FACE_NEGATIVE_X,
  RS_ALLOCATION_CUBEMAP_FACE_POSITIVE_Y, RS_ALLOCATION_CUBEMAP_FACE_NEGATIVE_Y,
  RS_ALLOCATION_CUBEMAP_FACE_POSITIVE_Z, RS_ALLOCATION_CUBEMAP_FACE_NEGATIVE_Z } rs_allocation_cubemap_face;

#define RS__REFUSED(result, name) RS__EFFECT result name(...);
RS__REFUSED(void, rsForEach) RS__REFUSED(void, rsForEachWithOptions)
// The address of a kernel would be refused first, which says less.
#define rsForEach(target, ...) ((void)(target), rsForEach(0, ##__VA_ARGS__))
#define rsForEachWithOptions(target, ...) ((void)(target), rsForEachWithOptions(0, ##__VA_ARGS__))
RS__REFUSED(bool, rsSendToClient) RS__REFUSED(void, rsSendToClientBlocking)
RS__REFUSED(long, rsUptimeMillis) RS__REFUSED(long, rsUptimeNanos) RS__REFUSED(rs_time_t, rsTime)
RS__REFUSED(rs_tm *, rsLocaltime) RS__REFUSED(float, rsGetDt)
RS__REFUSED(rs_allocation, rsGetAllocation) RS__REFUSED(rs_element, rsAllocationGetElement)
RS__REFUSED(void, rsAllocationCopy1DRange) RS__REFUSED(void, rsAllocationCopy2DRange)
RS__REFUSED(void, rsAllocationIoSend) RS__REFUSED(void, rsAllocationIoReceive)
#define RS__CREATE(T, N) RS__REFUSED(rs_allocation, rsCreateAllocation_##T##N)
#define RS__CREATORS(T) RS__WIDTHS(RS__CREATE, T)
RS__NUMBERS(RS__CREATORS)
int RS__EFFECT rsRand(int), RS__EFFECT rsRand(int, int);
float RS__EFFECT rsRand(float), RS__EFFECT rsRand(float, float);
