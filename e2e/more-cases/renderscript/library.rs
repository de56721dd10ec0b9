// The functions that OpenCL lacks or spells otherwise.
rs_allocation out, bytes;

static int put(int at, float4 value) {
  rsSetElementAt_float4(out, value, at);
  return at + 1;
}

static int putMatrix(int at, const rs_matrix4x4 *m) {
  for (int c = 0; c < 4; c++)
    at = put(at, (float4){ rsMatrixGet(m, c, 0), rsMatrixGet(m, c, 1), rsMatrixGet(m, c, 2), rsMatrixGet(m, c, 3) });
  return at;
}

void RS_KERNEL run(float4 v) {
  rs_matrix4x4 m, flat;
  rsMatrixLoadTranslate(&m, v.x, v.y, v.z);
  rsMatrixRotate(&m, 40 * v.w, 1, 2, 3);
  rsMatrixScale(&m, 2, 3, 4);
  int at = putMatrix(0, &m);
  at = put(at, rsMatrixMultiply(&m, v.xy));
  rsMatrixLoadScale(&flat, v.x, 0, 1);
  float inverted = rsMatrixInverse(&m) + 2 * rsMatrixInverse(&flat);
  at = putMatrix(at, &m);

  rs_matrix2x2 small, square;
  rsMatrixLoad(&small, (const float *)&v);
  rsMatrixLoad(&square, &small);
  rsMatrixTranspose(&square);
  rsMatrixSet(&square, 1, 0, 7);
  rsMatrixMultiply(&square, &small);
  rsMatrixLoad(&m, &square);
  at = putMatrix(at, &m);

  float4 whole;
  int sign;
  at = put(at, fract(v));
  at = put(at, fract(v, &whole) + 10 * whole);
  at = put(at, step(v, v.x));
  float gamma = lgamma(v.y, &sign);
  at = put(at, (float4){ inverted, native_length(v.xy), gamma, sign });
  uchar4 yuv = rsAllocationVLoadX_uchar4(bytes, 1);
  at = put(at, convert_float4(rsYuvToRGBA_uchar4(yuv.x, yuv.y, yuv.z)));
}
