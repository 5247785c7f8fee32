/* A libcuda.so.1 that runs nothing. It holds each call to the driver API's documented rules, and logs the launches.
 * A "module" is the text that made.py writes: a line of argument sizes for each symbol. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { INVALID_VALUE = 1, INVALID_CONTEXT = 201, NOT_FOUND = 500 };
#define NEED(condition) if (!(condition)) return INVALID_VALUE
#define IN_CONTEXT if (!depth) return INVALID_CONTEXT
#define LOG(...) (used += snprintf(log_text + used, sizeof log_text - used, __VA_ARGS__))
#define WORKSPACE 0x7000000000ull

typedef struct { const char *line; int most_shared; } function;
static int depth, used;
static uint64_t copies, copied;
static char log_text[1 << 16];

/* A run of copies is one line, which does not depend on their order. */
static void log_copies(void) {
  if (copies) LOG("copies %zu with digest %zu\n", (size_t)copies, (size_t)copied);
  copies = copied = 0;
}
static int copy(uint64_t to, size_t to_pitch, uint64_t from, size_t from_pitch, size_t width, size_t height, size_t stream) {
  uint64_t parts[] = {to, to_pitch, from, from_pitch, width, height, stream}, digest = 0;
  for (int index = 0; index < 7; ++index) digest = (digest ^ digest >> 29 ^ parts[index]) * 0x9E3779B97F4A7C15ull;
  ++copies, copied += digest;
  return 0;
}

/* Returns what was logged since the last call, and the depth of the context stack. */
const char *standin_log(void) { log_copies(); LOG("depth %d", depth); used = 0; return log_text; }

int cuInit(unsigned flags) { NEED(!flags); return 0; }
int cuDriverGetVersion(int *version) { *version = 13000; return 0; }
int cuDeviceGetCount(int *count) { *count = 1; return 0; }
int cuDeviceGet(int *device, int ordinal) { NEED(!ordinal); *device = 0; return 0; }
int cuDeviceGetName(char *name, int size, int device) { snprintf(name, size, "stand-in"); return 0; }
int cuDeviceGetAttribute(int *value, int which, int device) {
  NEED(which == 16 || which == 75 || which == 76);
  *value = which == 16 ? 5 : which == 75 ? 9 : 0;
  return 0;
}
int cuDevicePrimaryCtxRetain(void **context, int device) { *context = &depth; return 0; }
int cuCtxGetCurrent(void **context) { *context = depth ? &depth : NULL; return 0; }
int cuCtxGetDevice(int *device) { IN_CONTEXT; *device = 0; return 0; }
int cuCtxPushCurrent_v2(void *context) { NEED(context == &depth); ++depth; return 0; }
int cuCtxPopCurrent_v2(void **context) { IN_CONTEXT; --depth; return 0; }
int cuCtxSynchronize(void) { IN_CONTEXT; return 0; }

int cuMemAlloc_v2(void **address, size_t size) { IN_CONTEXT; NEED(size); return posix_memalign(address, 256, size); }
int cuMemFree_v2(void *address) { IN_CONTEXT; free(address); LOG("free\n"); return 0; }
int cuMemcpyHtoD_v2(void *to, void *from, size_t size) { IN_CONTEXT; memcpy(to, from, size); return 0; }
int cuMemcpyDtoH_v2(void *to, void *from, size_t size) { IN_CONTEXT; memcpy(to, from, size); return 0; }
int cuMemsetD8_v2(void *to, unsigned char value, size_t size) { IN_CONTEXT; memset(to, value, size); return 0; }
int cuMemAllocAsync(uint64_t *address, size_t size, size_t stream) {
  IN_CONTEXT; NEED(size);
  *address = WORKSPACE;
  LOG("allocate %zu on %zu\n", size, stream);
  return 0;
}
int cuMemFreeAsync(uint64_t address, size_t stream) { IN_CONTEXT; NEED(address == WORKSPACE); log_copies(); LOG("release on %zu\n", stream); return 0; }
int cuMemsetD8Async(uint64_t to, unsigned char value, size_t size, size_t stream) {
  IN_CONTEXT;
  if (to >> 32 != WORKSPACE >> 32) return cuMemsetD8_v2((void *)to, value, size);
  LOG("fill %zu at %zu with %d on %zu\n", size, (size_t)(to - WORKSPACE), value, stream);
  return 0;
}

int cuMemcpyDtoDAsync_v2(uint64_t to, uint64_t from, size_t size, size_t stream) { IN_CONTEXT; return copy(to, 0, from, 0, size, 1, stream); }
typedef struct { size_t x, y; int memory; void *host; uint64_t device; void *array; size_t pitch; } side;
typedef struct { side from, to; size_t width, height; } copy_2d;
int cuMemcpy2DAsync_v2(const copy_2d *c, size_t stream) {
  IN_CONTEXT;
  for (const side *s = &c->from; s <= &c->to; ++s) NEED(s->memory == 2 && !s->x && !s->y && c->width <= s->pitch && s->pitch <= INT32_MAX);
  return copy(c->to.device, c->to.pitch, c->from.device, c->from.pitch, c->width, c->height, stream);
}

int cuModuleLoadData(char **module, const char *text) { IN_CONTEXT; *module = strdup(text); return 0; }
int cuModuleLoadDataEx(char **module, const char *text, unsigned count, int *options, void **values) {
  return cuModuleLoadData(module, text);
}
int cuModuleGetFunction(function **found, const char *module, const char *symbol) {
  char key[200];
  snprintf(key, sizeof key, "\n%s:", symbol);
  if (!strstr(module, key)) return NOT_FOUND;
  **(*found = malloc(sizeof **found), found) = (function){strstr(module, key) + 1, 48 << 10};
  return 0;
}
int cuFuncSetAttribute(function *f, int which, int value) { NEED(which == 8); f->most_shared = value; return 0; }
int cuFuncGetAttribute(int *value, int which, function *f) { *value = 100 + which; return 0; }

int cuTensorMapEncodeTiled(uint32_t *map, int type, unsigned rank, uint64_t address, uint64_t *extents, uint64_t *strides,
                           uint32_t *box, uint32_t *steps, int interleave, int swizzle, int promotion, int fill) {
  IN_CONTEXT; NEED((size_t)map % 64 == 0);
  NEED(address && address % 16 == 0 && rank >= 1 && rank <= 5 && !interleave && !fill);
  memset(map, 0, 128);
  *map++ = type, *map++ = swizzle, *map++ = promotion;
  /* The one element that stands for an empty tensor lies wherever it was allocated. */
  *map++ = extents[0] == 1 ? 0 : address;
  for (unsigned axis = 0; axis < rank; ++axis) {
    NEED(extents[axis] && box[axis] && box[axis] <= 256 && steps[axis] == 1 && (!axis || strides[axis - 1] % 16 == 0));
    *map++ = extents[axis], *map++ = axis ? strides[axis - 1] : 0, *map++ = box[axis];
  }
  return 0;
}

int cuTensorMapEncodeIm2col(uint32_t *map, int type, unsigned rank, uint64_t address, uint64_t *extents, uint64_t *strides,
                            int *lower, int *upper, unsigned channels, unsigned pixels, uint32_t *steps, int interleave,
                            int swizzle, int promotion, int fill) {
  uint32_t box[] = {channels, pixels, 1, 1}, ones[] = {1, 1, 1, 1};
  NEED(rank == 4 && steps[0] == 1 && steps[3] == 1);
  int status = cuTensorMapEncodeTiled(map, type, rank, address, extents, strides, box, ones, interleave, swizzle, promotion, fill);
  for (unsigned axis = 0; axis < 2; ++axis)
    map[16 + 3 * axis] = lower[axis], map[17 + 3 * axis] = upper[axis], map[18 + 3 * axis] = steps[1 + axis];
  return status;
}

int cuLaunchKernel(function *f, unsigned x, unsigned y, unsigned z, unsigned bx, unsigned by, unsigned bz, unsigned shared,
                   size_t stream, int32_t **arguments, void **extra) {
  IN_CONTEXT; NEED(x && y && z && y < 65536 && shared <= (unsigned)f->most_shared && !extra);
  log_copies();
  char *sizes = strchr(f->line, ':') + 1;
  LOG("%.*s %u,%u,%u of %u,%u,%u with %u on %zu", (int)(sizes - f->line), f->line, x, y, z, bx, by, bz, shared, stream);
  for (; *sizes != ';'; ++arguments)
    for (long word = 0, size = strtol(sizes, &sizes, 10); word < size / 4; ++word)
      LOG("%c%d", word ? ',' : ' ', (*arguments)[word]);
  LOG("\n");
  return 0;
}

/* Stream 13 is always being captured. */
int cuStreamIsCapturing(size_t stream, int *status) { IN_CONTEXT; *status = stream == 13; return 0; }

typedef struct { unsigned x, y, z, bx, by, bz, shared; size_t stream; int *attributes; unsigned count; } launch_config;
int cuLaunchKernelEx(const launch_config *c, function *f, int32_t **arguments, void **extra) {
  NEED(!c->count || (c->count == 1 && c->attributes[0] == 6 && c->attributes[2] == 1));
  if (c->count) LOG("early\n");
  return cuLaunchKernel(f, c->x, c->y, c->z, c->bx, c->by, c->bz, c->shared, c->stream, arguments, extra);
}

int cuGetProcAddress_v2(const char *name, void **address, int version, uint64_t flags, int *status) {
  char second[200];
  void *self = dlopen("libcuda.so.1", RTLD_NOW | RTLD_NOLOAD);
  snprintf(second, sizeof second, "%s_v2", name);
  *address = dlsym(self, second) ? dlsym(self, second) : dlsym(self, name);
  return *address ? 0 : NOT_FOUND;
}
