typedef struct __attribute__((packed)) { uchar tag; uint word; } Record;

kernel void runs(global uchar *rgb, global Record *records, global ushort *shorts) {
  uint i = get_global_id(0);
  global uchar *pixel = rgb + 3 * i;
  pixel[2] = i * 7;
  pixel[0] = i;
  pixel[1] = 255 - i;
  records[i].word = 0x9e3779b9u * (i + 1);
  vstore2((ushort2)(i + 1000, i * 3000), 0, shorts + 3 * i + 1);
}
