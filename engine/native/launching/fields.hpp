// What the fields of records.hpp are made of. wavesmith/native/records.py generates that from wavesmith/interface.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "text.hpp"

namespace wavesmith::launch {

using Int = std::int64_t;
using Ints = std::vector<Int>;

// In the order of OPERATORS, and then what has no operands.
enum class Term { add, subtract, multiply, divide, remainder, cdiv, min, max, eq, ne, lt, le, gt, ge, both, either, number, name, shared };
inline constexpr Text OPERATORS[] = {"+", "-", "*", "/", "%", "cdiv", "min", "max", "==", "!=", "<", "<=", ">", ">=", "and", "or"};

struct Expression {
  Int number = 0;  // Or its place among the manifest's shared expressions.
  Term term = Term::number;
  std::string name = {};
  std::vector<Expression> operands = {};

  bool is_name() const { return term == Term::name; }
  bool operator==(const Expression&) const = default;
};

struct Number {
  std::optional<Int> whole;
  double real = 0;
};

template <class Item>
using ByName = std::map<std::string, Item, std::less<>>;

// Each value is JSON text, written so that equal values have the same text.
using Spec = ByName<std::string>;

// The values that a field, or each item of it, may have. With no `choices`, any will do.
struct Allowed {
  Int least = INT64_MIN, most = INT64_MAX;
  std::vector<Text> choices = {};
};

struct Dtype {
  Text name;
  Int bytes;      // Of an element of the array that holds it.
  bool packed;    // Whether that array has two values in each byte.
  bool as_bytes;  // Whether a caller may pass it as u8.
};

}  // namespace wavesmith::launch
