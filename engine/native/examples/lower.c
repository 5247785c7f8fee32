/* Usage: lower FILE.ir LLVM > FILE.ll */
#include <stdio.h>
#include <stdlib.h>

#include "wavesmith.h"

static char ir[(16 << 20) + 1]; /* One byte past the limit, so that a longer file is refused and not cut short. */

int main(int argc, char **argv) {
  if (argc != 3) {
    fprintf(stderr, "usage: %s FILE.ir LLVM\n", argv[0]);
    return 2;
  }
  FILE *file = fopen(argv[1], "rb");
  size_t size = file ? fread(ir, 1, sizeof ir, file) : 0;
  if (!file || ferror(file)) {
    perror(argv[1]);
    return 2;
  }
  fclose(file);

  wavesmith_result result = wavesmith_lower(ir, size, NULL, atoi(argv[2]));
  int ok = result.ok;
  if (ok)
    ok = fwrite(result.text, 1, result.size, stdout) == result.size && fflush(stdout) == 0;
  else
    fprintf(stderr, "%s:%d: %s\n", argv[1], result.line, result.text);
  wavesmith_result_free(&result);
  return ok ? 0 : 1;
}
