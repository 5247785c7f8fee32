// The parts of the C++ runtime that this library uses, from the sources in the ziglang wheel. Left to itself, zig
// builds all of libc++ on first use, which takes ten times as long. Another compiler brings its own runtime instead.
//
// If the link misses a `std::` symbol, add the file of lib/libcxx/src that defines it.
#pragma clang diagnostic ignored "-Weverything"

#define _LIBCPP_BUILDING_LIBRARY
#define _LIBCXXABI_BUILDING_LIBRARY
#define LIBCXX_BUILDING_LIBCXXABI
#define LIBCXXABI_NON_DEMANGLING_TERMINATE

// First, since it sets a macro that the headers read.
#include <libcxx/src/memory.cpp>

#include <libcxx/src/exception.cpp>
#include <libcxx/src/functional.cpp>
#include <libcxx/src/hash.cpp>
#include <libcxx/src/new_helpers.cpp>
#include <libcxx/src/optional.cpp>
#include <libcxx/src/stdexcept.cpp>
#include <libcxx/src/string.cpp>
#include <libcxx/src/variant.cpp>
#include <libcxx/src/verbose_abort.cpp>
#include <libcxxabi/src/abort_message.cpp>
#include <libcxxabi/src/cxa_aux_runtime.cpp>
#include <libcxxabi/src/cxa_default_handlers.cpp>
#include <libcxxabi/src/cxa_exception.cpp>
#include <libcxxabi/src/cxa_exception_storage.cpp>
#include <libcxxabi/src/cxa_guard.cpp>
#include <libcxxabi/src/cxa_handlers.cpp>
#include <libcxxabi/src/cxa_personality.cpp>
#include <libcxxabi/src/cxa_virtual.cpp>
#include <libcxxabi/src/fallback_malloc.cpp>
#include <libcxxabi/src/private_typeinfo.cpp>
#include <libcxxabi/src/stdlib_exception.cpp>
#include <libcxxabi/src/stdlib_new_delete.cpp>
#include <libcxxabi/src/stdlib_stdexcept.cpp>
#include <libcxxabi/src/stdlib_typeinfo.cpp>
