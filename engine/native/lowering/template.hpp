// Expands the templates and decides the conditions of the tables. It mirrors wavesmith/ir/template.py.
#pragma once

#include "program.hpp"

namespace wavesmith {

// What the placeholders stand for.
struct Bindings {
  std::span<const Value* const> operands = {};
  const Value* result = nullptr;
  std::span<const Attribute> attributes = {};
  const Dialect* dialect = nullptr;
  Text lds = {};
};

void expand(std::string& out, Template text, const Bindings& bindings);
bool holds(const Condition& condition, const Bindings& bindings);

}  // namespace wavesmith
