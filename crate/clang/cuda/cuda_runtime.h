// CUDA's runtime, as Kernport has it. As with nvcc, every `.cu` file includes this by itself.
#pragma once

#define CUDART_VERSION 12000
#define CUDA_VERSION 12000
// Sources test for these before they use the API.
#define __CUDA_RUNTIME_H__
#define __DRIVER_TYPES_H__

#include "kernport/qualifiers.h"

#ifdef __CUDA__
#include "kernport/standard_library.h"
#else
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#endif

#include "kernport/vectors.h"

#include "kernport/api.h"
#include "kernport/device_properties.h"
#include "kernport/refused.h"

#ifdef __cplusplus
#include "kernport/api_templates.h"
#endif

#ifdef __CUDA__
#include "kernport/threads.h"

#include "kernport/atomics.h"
#include "kernport/intrinsics.h"
#include "kernport/math.h"
#include "kernport/packed.h"
#include "kernport/warp.h"
#endif
