// libFuzzer's entry to the C API. fuzz.py builds and runs it.
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "wavesmith.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  wavesmith_result result = wavesmith_lower(reinterpret_cast<const char*>(data), size, nullptr, size % 2 ? 20 : 22);
  // An error with no line is an exception that the engine did not mean to throw.
  if (std::strlen(result.text) != result.size || (!result.ok && result.line < 1)) std::abort();
  wavesmith_result_free(&result);
  return 0;
}
