// OpenCL's math functions, compiled once for float (WIDTH 32) and once for double (WIDTH 64).
//
// WebGPU may fuse or reassociate float operations, flush subnormals, and do anything with infinity
// and NaN. So special values are recognized and made as bits, and every step that must be exact,
// or more precise than the type, is done in integers. Floats only evaluate polynomials.

#include "bits.h"
#include "division.h"
#include "math/real.h"
#include "math/polynomial.h"
#include "math/constants.h"

// Each family may call those above it.
#include "math/parts.cl"
#include "math/remainder.cl"
#include "math/geometric.cl"
#include "math/exponential.cl"
#include "math/logarithm.cl"
#include "math/power.cl"
#include "math/trigonometric.cl"
#include "math/inverse_trigonometric.cl"
#include "math/hyperbolic.cl"
#include "math/error_function.cl"
#include "math/gamma.cl"
