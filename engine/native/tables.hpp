// The shape of the tables that wavesmith/native/tables.py generates from the Python ones.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace wavesmith {

using Text = std::string_view;

// Text in which each placeholder is four bytes: PLACEHOLDER, a Source, an index, and a property.
using Template = std::string_view;
inline constexpr char PLACEHOLDER = '\1';
enum class Source : char {
  operand = 'o',
  result = 'r',
  attribute = 'a',
  dialect = 'd',
  lds = 'l',
  count = 'c',
};
// Property 0 is the thing itself. A value's others are those of its type, and a list's are these.
enum class ListProperty : char { count = 1, highest = 2 };

struct Type {
  Text name, llvm;
  std::uint32_t element;  // One bit, so that a set of elements is a mask.
  std::uint32_t lanes;    // A power of two, so that a set of lengths is a mask too.
  const Type* scalar;
  std::span<const Text> properties;
};

struct Pattern {
  std::uint32_t elements, lanes;
  int element_of, lanes_of;
  Text says;
};

struct Domain {
  enum class Kind { integer, word, list, text };
  Text name;
  Kind kind;
  std::int64_t lowest, highest;
  std::span<const Text> words;
  Text says;
};

struct Condition {
  enum class Relation { equal, unequal, less, at_most };
  Template left;
  Relation relation;
  Template right;
  Text says;
};

struct Form {
  Template text;
  std::uint64_t needs;
  std::span<const Condition> when;
  bool lanewise;
};

struct Definition {
  Text name;
  std::span<const Pattern> operands;
  const Pattern* result;
  std::span<const Domain> attributes;
  std::span<const Condition> rules;
  std::span<const Form> forms;
  bool variadic, allocates;
};

// The attributes of its templates are the kernel's own, then its name, parameters and blocks.
struct Frame {
  Template header, shared, define, occupancy, cluster, footer;
};

struct Printer {
  // The attributes of its templates.
  enum Field { NAME, STRING, SIZE, TEXT, FLAG, R, VALUE, VALUES, PREVIOUS, NUMBER, COUNT, LAST, FIELDS };
  struct Carrier {
    Text name, llvm;
    Template text;
  };
  Text declarations, padding;
  Template string, open, alone, begin, packet, close;
  std::span<const Carrier> values;
  std::size_t width;
};

struct Conversion {
  Text name;
  std::uint32_t elements;
};

// Why code from an LLVM before this one must not run on a GPU.
struct Unsound {
  std::int64_t before_llvm;
  Text reason;
};

struct Arch {
  Text name;
  std::int64_t wave, lds_bytes, oldest_llvm;
  std::uint64_t features;
  std::span<const Type* const> parameter_types;
  Frame frame;
  Printer printer;
  std::int64_t grid_limits[3];
  std::span<const Unsound> unsound;  // Oldest first.
  std::span<const Text> chips;       // Those that a generic target runs on.
};

struct Dialect {
  int oldest_llvm;
  std::span<const Text> fields;
};

struct Named {
  Text name, text;
};

extern const std::span<const Type> TYPES;
extern const std::span<const Definition> OPS;
extern const std::span<const Arch> ARCHS;
extern const std::span<const Dialect> DIALECTS;  // Oldest first.
extern const std::span<const Domain> KERNEL_ATTRIBUTES;
extern const std::span<const Named> UNROLL_NODES;
extern const std::span<const Conversion> CONVERSIONS;

extern const Type &BOOL, &I32, &TENSOR_MAP;
extern const Definition &FOR, &IF, &YIELD, &PACK, &PRINT, &SHARED_BUFFER;
extern const Pattern CARRIED;
extern const Template METADATA;
extern const Text TENSOR_MAP_PARAMETER;
extern const std::int64_t FORMAT, FIRST_LOOP_NODE, SIMDS;
extern const std::size_t MAX_BYTES, MAX_ITEMS, MAX_ATTRIBUTES, MAX_DEPTH, MAX_LANES, MAX_LOWERED_BYTES;
extern const std::size_t MAX_LINE_BYTES, MAX_FORMAT_BYTES, MAX_VALUES;

}  // namespace wavesmith
