#include <stdio.h>

int copy_file(const char *from, const char *to) {
  FILE *in = fopen(from, "rb");
  FILE *out = in ? fopen(to, "ab") : NULL;
  if (!out) return perror(in ? to : from), 1;
  fseek(in, 1, SEEK_SET);
  for (int byte; (byte = getc(in)) != EOF;) putc(byte, out);
  return fclose(out);
}
