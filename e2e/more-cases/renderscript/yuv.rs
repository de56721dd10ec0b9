rs_allocation frame;

uchar4 RS_KERNEL planes(uint32_t x, uint32_t y) {
  return (uchar4){rsGetElementAtYuv_uchar_Y(frame, x, y), rsGetElementAtYuv_uchar_U(frame, x, y),
                  rsGetElementAtYuv_uchar_V(frame, x, y), rsAllocationGetDimY(frame)};
}

uchar RS_KERNEL invert(uchar luma) { return 255 - luma; }
