kernel void run(global float4 *quotients, global int *nans, float4 a, float4 b, float negative) {
  quotients[0] = a / b;
  quotients[1] = (float4)(a.x / b.y, a.x / 3e38f, half_divide(a.x, b.x), sqrt(b.w * b.w));
  nans[0] = isnan(sqrt(negative)) + isnan(rsqrt(negative)) + isnan(half_log(negative)) + isnan(half_sqrt(negative));
}
