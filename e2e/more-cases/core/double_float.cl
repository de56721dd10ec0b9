#pragma OPENCL FP_CONTRACT OFF
#define APART __attribute__((noinline))

APART float2 split(float x) {
  float scaled = x * 4097.0f, high = scaled - (scaled - x);
  return (float2)(high, x - high);
}
APART float add(float a, float b) { return a + b; }
APART float subtract(float a, float b) { return a - b; }

kernel void run(global float4 *out, global const float2 *in, global float *spare) {
  int i = get_global_id(0);
  float a = in[i].x, b = in[i].y;
  float2 both = in[i], sum = both + both.yx, part = sum - both;
  float2 lost = (both - (sum - part)) + (both.yx - part);
  float2 x = split(a), y = split(b);
  float product = a * b;
  float rest = ((x.x * y.x - product) + x.x * y.y + x.y * y.x) + x.y * y.y;
  spare[i] = a + b;
  out[i] = (float4)(lost.y, rest, subtract(add(a, 4096.0f), 4096.0f), (spare[i] - a) - b);
}
