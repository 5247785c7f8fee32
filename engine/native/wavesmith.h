/* Wavesmith for hosts that have no Python. It lowers IR text to LLVM text, byte for byte as the Python engine does,
 * and launches the kernels of a bundle through HIP or CUDA.
 *
 * Every function may be called from any thread. None keeps a pointer that it was given, prints, or ends the process.
 */
#ifndef WAVESMITH_H
#define WAVESMITH_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

typedef struct wavesmith_result {
  int ok;
  int line;         /* Of the error in the IR, from 1. It is 0 on success, and for an error that has no line. */
  const char *text; /* The LLVM text, or the cause of the error. It ends in a NUL, and is never NULL. */
  size_t size;      /* Of `text`, without the NUL. */
  void *storage;    /* For wavesmith_result_free alone. */
} wavesmith_result;

/* Parses and verifies `size` bytes of IR. On success the text is empty. */
wavesmith_result wavesmith_verify(const char *ir, size_t size);

/* Parses, verifies and lowers IR for LLVM's major version `llvm`.
 * IR is made for one arch, and names it. If `arch` is not NULL, IR for any other arch is an error. */
wavesmith_result wavesmith_lower(const char *ir, size_t size, const char *arch, int llvm);

/* Frees a result's text, whether or not it was an error. Freeing it again does nothing. */
void wavesmith_result_free(wavesmith_result *result);

typedef struct wavesmith_bundle wavesmith_bundle;
typedef struct wavesmith_kernel wavesmith_kernel;

/* A tensor of "i4", "u4" or "f4e2m1" has two values to a byte, the first in the low nibble. Describe it in its own type
 * and elements, with a last dimension that is dense and even, or as its bytes, of type "u8". "f8e8m0" may be "u8" too. */
typedef struct wavesmith_tensor {
  void *data;        /* In the memory of the kernel's GPU. */
  const char *dtype; /* As manifests name it: "bf16", "f32", "i32", "f8e4m3" and so on. */
  size_t rank;       /* The kernel's, or any from one less to 64 for a tensor that takes leading dimensions. */
  const int64_t *shape;
  const int64_t *strides; /* In elements. NULL means dense. */
} wavesmith_tensor;

typedef struct wavesmith_scalar {
  const char *name;
  int64_t integer; /* Set the one that the scalar's type calls for, and leave the other 0. */
  double real;
} wavesmith_scalar;

typedef struct wavesmith_call {
  const wavesmith_tensor *tensors; /* In the kernel's order. */
  size_t tensor_count;
  const wavesmith_scalar *scalars;
  size_t scalar_count;
} wavesmith_call;

/* Reads a bundle into memory and checks every file in it. It needs no GPU. */
wavesmith_result wavesmith_open(const char *path, wavesmith_bundle **bundle);

/* Frees a bundle and its kernels. Launches and graphs that were made with them stay good. NULL does nothing. */
void wavesmith_close(wavesmith_bundle *bundle);

/* Picks the best kernel for `call` on the thread's current GPU. `label` names a family, whose configs and
 * variants are all weighed, or one config or variant.
 * `spec` is NULL, or a JSON object of the spec values that the config must have: {"activation": "gelu"}.
 * On success the text is the picked label, and lasts as long as the bundle. */
wavesmith_result wavesmith_pick(wavesmith_bundle *bundle, const char *label, const char *spec,
                                const wavesmith_call *call, const wavesmith_kernel **kernel);

/* Checks `call`, which need not be the one that the kernel was picked for, and queues the kernel's launches.
 * `stream` is a hipStream_t or cudaStream_t, or NULL. */
wavesmith_result wavesmith_launch(const wavesmith_kernel *kernel, const wavesmith_call *call, void *stream);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
