// Building text, and errors. Streams and std::format would cost more to compile and to run than the engine itself.
#pragma once

#include <algorithm>
#include <charconv>
#include <concepts>
#include <string>

#include "tables.hpp"

namespace wavesmith {

inline void put(std::string& out, Text text) { out.append(text); }

inline void put(std::string& out, std::integral auto number) {
  char digits[24];
  out.append(digits, std::to_chars(digits, digits + sizeof digits, number).ptr - digits);
}

std::string join(const auto&... parts) {
  std::string out;
  (put(out, parts), ...);
  return out;
}

// It never leaves the library: api.cpp turns it into a value.
struct Error {
  int line;
  std::string cause;
};

[[noreturn]] void fail(int line, const auto&... parts) { throw Error{line, join(parts...)}; }

// Text for between double quotes: a byte that is not plain ASCII is `\XX`.
std::string escape(Text text);

// Some of the input, made short and safe to show.
std::string quote(Text text);

bool is_utf8(Text text);

// The number of single-character edits between two words.
std::size_t edit_distance(Text a, Text b);

// " Did you mean 'x'?" for the nearest name among the records, or nothing when none is near.
std::string suggest(Text word, const auto& records) {
  Text nearest;
  std::size_t least = 3;
  for (const auto& record : records) {
    if (word.size() >= record.name.size() + least) continue;
    if (auto distance = edit_distance(word, record.name); distance < least) {
      least = distance;
      nearest = record.name;
    }
  }
  return nearest.empty() ? "" : join(" Did you mean '", nearest, "'?");
}

// The record of that name, or null.
auto find(const auto& records, Text name) {
  auto found = std::find_if(records.begin(), records.end(), [&](const auto& record) { return record.name == name; });
  return found == records.end() ? nullptr : &*found;
}

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

}  // namespace wavesmith
