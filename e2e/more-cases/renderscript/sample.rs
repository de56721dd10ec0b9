#include "rs_graphics.rsh"

rs_allocation picture;
rs_sampler sampler, unset;

float4 RS_KERNEL flat(float2 place) { return rsSample(picture, sampler, place); }

float4 RS_KERNEL far(float2 place, float detail) { return rsSample(picture, sampler, place, detail); }

float4 RS_KERNEL line(float2 place, float detail) { return rsSample(picture, sampler, place.x, detail); }

void describe(rs_sampler given, rs_allocation to) {
  int all[] = {rsSamplerGetMinification(given), rsSamplerGetMagnification(given), rsSamplerGetWrapS(given),
               rsSamplerGetWrapT(given), rsIsObject(given), rsIsObject(unset), rsSamplerGetWrapS(unset)};
  for (int i = 0; i < 7; i++) rsSetElementAt_int(to, all[i], i);
}
