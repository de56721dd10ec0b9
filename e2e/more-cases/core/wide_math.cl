kernel void run(global const float8 *x, global float8 *out, global int8 *exponents) {
  int id = get_global_id(0);
  out[2 * id] = frexp(x[id], exponents + id);
  out[2 * id + 1] = ldexp(fmod(x[id], 3.0f), id);
}
