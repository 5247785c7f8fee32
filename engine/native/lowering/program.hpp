// What a program is made of, and the three steps from IR text to LLVM text. A module points into its IR text.
#pragma once

#include <deque>
#include <string>
#include <variant>
#include <vector>

#include "text.hpp"

namespace wavesmith {

struct Value {
  std::string name;  // As LLVM text spells it.
  const Type* type;
};
using Values = std::vector<const Value*>;

using Integers = std::vector<std::int64_t>;

struct Attribute {
  Text name;
  std::variant<std::int64_t, std::string, Integers> value;

  std::int64_t integer() const { return std::get<std::int64_t>(value); }
  const std::string& text() const { return std::get<std::string>(value); }
};
using Attributes = std::vector<Attribute>;

struct Op;

struct Block {
  Values arguments;
  std::vector<Op> ops;
};

struct Op {
  int line = 0;
  const Definition* definition = nullptr;
  Values operands, results;
  Attributes attributes;  // The verifier puts them in the order of the definition.
  std::vector<Block> regions;
  const Form* form = nullptr;  // The verifier chooses it.

  bool is(const Definition& other) const { return definition == &other; }
  bool is_while() const { return definition->name == "while"; }
};

struct Kernel {
  int line = 0;
  Text name;
  std::vector<Text> parameters;
  Attributes attributes;
  Block body;

  std::int64_t attribute(Text which) const { return find(attributes, which)->integer(); }
};

struct Module {
  int line = 0;
  Text arch_name;
  const Arch* arch = nullptr;  // The verifier finds it.
  std::vector<Kernel> kernels;
  std::deque<Value> values;
};

// Each throws Error.
Module parse(Text text);
void verify(Module& module);
void check_print(const Op& op);
std::string lower(const Module& module, int llvm);

}  // namespace wavesmith
