#define ALL(x, offset, count, take, T) \
  *out++ = (T)take(bitfield_insert(x, (__typeof__(x))~x, offset, count)); \
  *out++ = (T)take(bitfield_extract_unsigned(x, offset, count)); \
  *out++ = (T)take(bitfield_extract_signed(x, offset, count)); \
  *out++ = (T)take(bit_reverse(x));
#define WHOLE(x) x
#define SECOND(x) x.y

kernel void run(global ulong *out, global const uint2 *fields, ulong bits) {
  uint2 field = fields[get_global_id(0)], words = as_uint2(bits);
  char byte = bits;
  out += 12 * get_global_id(0);
  ALL(byte, field.x, field.y, WHOLE, uchar)
  ALL(bits, 8 * field.x, 8 * field.y, WHOLE, ulong)
  ALL(words, 4 * field.x, 4 * field.y, SECOND, uint)
}
