kernel void run(volatile global uchar *bytes, volatile global ulong *longs, volatile global float4 *vectors) {
  volatile local short shorts[4];
  volatile int own = get_global_id(0);
  int i = own;
  shorts[i] = -bytes[i];
  bytes[i] = bytes[i] + bytes[i];
  longs[i] = (longs[i] << 32) + shorts[i];
  vectors[i] = vectors[i] * vectors[i];
}
