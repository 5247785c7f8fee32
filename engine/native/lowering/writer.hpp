// Writes a verified module as LLVM text. It mirrors wavesmith/lower/writer.py.
#pragma once

#include "template.hpp"
#include "text.hpp"

namespace wavesmith {

// A value's LLVM type and name.
struct Typed {
  const Value* value;
};

inline void put(std::string& out, Typed typed) {
  out.append(typed.value->type->llvm).append(" ").append(typed.value->name);
}

class Writer {
 public:
  Writer(const Module& module, const Dialect& dialect) : module_(module), dialect_(dialect) {}

  std::string write() &&;

 private:
  void line(const auto&... parts) {
    (put(out_, parts), ...);
    out_ += '\n';
  }
  void emit(const auto&... parts) { line("  ", parts...); }
  void line_from(Template text, const Bindings& bindings);
  void check_size() const;
  std::string fresh() { return join("t", unnamed_++); }

  void kernel(const Kernel& kernel);
  void block(const Block& block);
  void from_template(const Op& op);
  void instruction(const Op& op, const Values& operands, const Value& result);
  void pack(const Value& vector, const Values& lanes);
  void enter(Text label);
  void loop(const Op& op);
  void repeat(const Op& op);
  void carry(Text name, const Value* argument, Text first, Text later);
  void leave(const Op& loop, Text name);
  void branch(const Op& op);
  void print(const Op& op);

  const Module& module_;
  const Dialect& dialect_;
  std::string out_, loop_nodes_, strings_, lds_;
  int loop_count_ = 0, string_count_ = 0, unnamed_ = 0;
};

}  // namespace wavesmith
