/* Wavesmith's native engine: IR text in, LLVM text out, byte for byte as the Python engine writes it.
 *
 * Every function may be called from any thread. None keeps a pointer that it was given, prints, or ends the process.
 */
#ifndef WAVESMITH_H
#define WAVESMITH_H

#include <stddef.h>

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

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
