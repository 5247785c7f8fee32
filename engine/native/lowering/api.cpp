// The C API. No exception gets past it.
#include "program.hpp"
#include "wavesmith.h"

namespace wavesmith {
namespace {

wavesmith_result owning(bool ok, int line, std::string text) {
  auto* storage = new std::string(std::move(text));
  return {ok, line, storage->c_str(), storage->size(), storage};
}

wavesmith_result constant_error(Text cause) { return {false, 0, cause.data(), cause.size(), nullptr}; }

wavesmith_result run(const char* ir, std::size_t size, auto step) noexcept try {
  if (!ir && size) return constant_error("the IR is a null pointer.");
  try {
    Module module = parse({ir, size});
    verify(module);
    return owning(true, 0, step(module));
  } catch (Error& error) {
    return owning(false, error.line, std::move(error.cause));
  }
} catch (const std::bad_alloc&) {
  return constant_error("the engine ran out of memory.");
} catch (...) {
  return constant_error("the engine met a fault of its own.");
}

}  // namespace
}  // namespace wavesmith

using namespace wavesmith;

wavesmith_result wavesmith_verify(const char* ir, size_t size) {
  return run(ir, size, [](const Module&) { return std::string(); });
}

wavesmith_result wavesmith_lower(const char* ir, size_t size, const char* arch, int llvm) {
  return run(ir, size, [&](const Module& module) {
    if (arch && module.arch_name != arch)
      fail(module.line, "this IR is for ", module.arch_name, ", not ", quote(arch), ".");
    return lower(module, llvm);
  });
}

void wavesmith_result_free(wavesmith_result* result) {
  if (!result) return;
  delete static_cast<std::string*>(result->storage);
  *result = {false, 0, "", 0, nullptr};
}
