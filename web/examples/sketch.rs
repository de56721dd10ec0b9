// An Android filter, as it is: flatten the colours to a few levels, and ink the edges.
#pragma version(1)
#pragma rs java_package_name(org.example.sketch)

rs_allocation picture;
int levels = 6;
float ink = 8.f;

static float brightness(int x, int y) {
  x = clamp(x, 0, (int)rsAllocationGetDimX(picture) - 1);
  y = clamp(y, 0, (int)rsAllocationGetDimY(picture) - 1);
  float3 weights = {0.299f, 0.587f, 0.114f};
  return dot(rsUnpackColor8888(rsGetElementAt_uchar4(picture, x, y)).rgb, weights);
}

uchar4 RS_KERNEL sketch(uchar4 in, int x, int y) {
  float2 slope = {brightness(x + 1, y) - brightness(x - 1, y),
                  brightness(x, y + 1) - brightness(x, y - 1)};
  float3 flat = floor(rsUnpackColor8888(in).rgb * levels + 0.5f) / levels;
  return rsPackColorTo8888(flat * (1 - fmin(length(slope) * ink, 1.f)));
}
