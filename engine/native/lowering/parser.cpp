// Reads the text form. It mirrors wavesmith/ir/parser.py: the whole text is parsed before any of it is verified.
#include <unordered_map>

#include "lexer.hpp"
#include "program.hpp"

namespace wavesmith {
namespace {

template <typename Record>
class Index {
 public:
  Index(Text kind, std::span<const Record> records) : kind_(kind), records_(records) {
    for (const Record& record : records) by_name_.emplace(record.name, &record);
  }

  const Record* at(Text name, int line) const {
    const auto found = by_name_.find(name);
    if (found == by_name_.end()) fail(line, "there is no ", kind_, " ", quote(name), ".", suggest(name, records_));
    return found->second;
  }

 private:
  Text kind_;
  std::span<const Record> records_;
  std::unordered_map<Text, const Record*> by_name_;
};

// Reads one kernel.
class Parser {
 public:
  Parser(Lexer& lexer, Module& module) : lexer_(lexer), module_(module) {}

  Kernel kernel() {
    Kernel kernel;
    lexer_.expect("kernel");
    kernel.line = lexer_.line();
    kernel.name = lexer_.take(lexer_.at_name('@'), "a name such as @gemm").substr(1);
    lexer_.expect("(");
    several(")", [&] {
      const Text name = lexer_.peek();
      Value* parameter = argument();
      kernel.parameters.push_back(name.substr(1));
      parameter->name = join("%arg.", name.substr(1));
      kernel.body.arguments.push_back(parameter);
    });
    numbered_ = 0;
    kernel.attributes = attributes();
    block(kernel.body, 0, 0);
    return kernel;
  }

 private:
  struct Name {
    Value* value = nullptr;
    bool visible = false;
  };

  // One or more items with commas between; or, when they end in `closer`, any number.
  void several(Text closer, auto item) {
    if (!closer.empty() && lexer_.accept(closer)) return;
    std::size_t count = 0;
    do {
      if (count++ == MAX_ITEMS) fail(lexer_.line(), "a list is limited to ", MAX_ITEMS, " items.");
      item();
    } while (lexer_.accept(","));
    if (!closer.empty()) lexer_.expect(closer);
  }

  Text name() { return lexer_.take(lexer_.at_name('%'), "a value such as %1"); }

  const Type* type() {
    static const Index<Type> types("type", TYPES);
    return types.at(lexer_.take(lexer_.at_word(), "a type"), lexer_.line());
  }

  // A value that has no type yet, and that no op can see yet.
  Value* define() {
    const Text written = name();
    const auto [entry, is_new] = names_.try_emplace(written);
    if (!is_new) fail(lexer_.line(), quote(written), " is defined twice.");
    entry->second.value = &module_.values.emplace_back(Value{join("%v", numbered_++), nullptr});
    scope_.push_back(&entry->second);
    return entry->second.value;
  }

  Value* argument() {
    Value* value = define();
    lexer_.expect(":");
    value->type = type();
    return value;
  }

  const Value* operand() {
    const Text written = name();
    const auto found = names_.find(written);
    if (found == names_.end() || !found->second.visible) {
      fail(lexer_.line(), quote(written), " is used before its definition, or outside the region that made it.");
    }
    return found->second.value;
  }

  void show_from(std::size_t first, bool visible) {
    for (std::size_t index = first; index < scope_.size(); ++index) scope_[index]->visible = visible;
  }

  std::string text() {
    constexpr Text WANTED = "text in which each \\ has two hexadecimal digits after it";
    if (!lexer_.at_name('"')) lexer_.unexpected(WANTED);
    const Text inside = lexer_.peek().substr(1, lexer_.peek().size() - 2);
    std::string bytes;
    for (std::size_t at = 0; at < inside.size(); ++at) {
      unsigned char byte = inside[at];
      if (byte == '\\') {
        const Text digits = inside.substr(at + 1, 2);
        const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr;
        if (end - digits.data() != 2) lexer_.unexpected(WANTED);
        at += 2;
      }
      bytes += static_cast<char>(byte);
    }
    if (!is_utf8(inside) || !is_utf8(bytes)) fail(lexer_.line(), "this text is not UTF-8.");
    lexer_.next();
    return bytes;
  }

  Attributes attributes() {
    Attributes read;
    while (lexer_.at_word()) {
      const Text name = lexer_.next();
      if (find(read, name)) fail(lexer_.line(), "attribute ", quote(name), " is given twice.");
      if (read.size() == MAX_ATTRIBUTES) fail(lexer_.line(), "a line is limited to ", MAX_ATTRIBUTES, " attributes.");
      lexer_.expect("=");
      if (lexer_.accept("[")) {
        Integers list;
        several("]", [&] { list.push_back(lexer_.integer()); });
        read.push_back({name, std::move(list)});
      } else if (lexer_.peek().starts_with('"')) {
        read.push_back({name, text()});
      } else if (lexer_.at_word()) {
        read.push_back({name, std::string(lexer_.next())});
      } else {
        read.push_back({name, lexer_.integer()});
      }
    }
    return read;
  }

  // From a `{` to its `}`. The values of `scope_` from `own` on are the block's own: so far, its arguments.
  void block(Block& block, std::size_t own, std::size_t depth) {
    lexer_.expect("{");
    if (depth > MAX_DEPTH) fail(lexer_.line(), "regions are nested more than ", MAX_DEPTH, " deep.");
    show_from(own, true);
    while (lexer_.next_line()) {
      if (lexer_.accept("}")) {
        show_from(own, false);
        return scope_.resize(own);
      }
      op(block.ops.emplace_back(), depth);
    }
    fail(lexer_.line(), "the text ends before a '}'.");
  }

  void op(Op& op, std::size_t depth) {
    static const Index<Definition> ops("op", OPS);
    op.line = lexer_.line();
    const std::size_t first_result = scope_.size();
    if (lexer_.peek().starts_with('%')) {
      several("", [&] { op.results.push_back(define()); });
      lexer_.expect("=");
    }
    op.definition = ops.at(lexer_.take(lexer_.at_word(), "an op"), op.line);
    if (lexer_.peek().starts_with('%')) several("", [&] { op.operands.push_back(operand()); });
    op.attributes = attributes();
    std::size_t types = 0;
    if (lexer_.accept(":")) {
      several("", [&] {
        const Type* given = type();
        if (types < op.results.size()) scope_[first_result + types]->value->type = given;
        ++types;
      });
    }
    if (types != op.results.size()) {
      fail(op.line, "this line names ", op.results.size(), " results and gives ", types, " types.");
    }
    if (lexer_.peek() == "(" || lexer_.peek() == "{") regions(op, depth + 1);
    show_from(first_result, true);
  }

  void regions(Op& op, std::size_t depth) {
    const std::size_t own = scope_.size();
    Block& first = op.regions.emplace_back();
    if (lexer_.accept("(")) several(")", [&] { first.arguments.push_back(argument()); });
    block(first, own, depth);
    if (lexer_.accept("else")) block(op.regions.emplace_back(), own, depth);
  }

  Lexer& lexer_;
  Module& module_;
  std::unordered_map<Text, Name> names_;
  std::vector<Name*> scope_;
  int numbered_ = 0;
};

}  // namespace

Module parse(Text text) {
  if (text.size() > MAX_BYTES) fail(1, "IR text is limited to ", MAX_BYTES, " bytes.");
  Lexer lexer(text);
  lexer.next_line();
  lexer.expect("wavesmith-ir");
  if (const auto version = lexer.integer(); version != FORMAT) {
    fail(lexer.line(), "this is IR format ", version, ", and this Wavesmith reads format ", FORMAT, ".");
  }
  lexer.next_line();
  lexer.expect("arch");
  Module module;
  module.line = lexer.line();
  module.arch_name = lexer.take(lexer.at_word(), "an arch");
  while (lexer.next_line()) module.kernels.push_back(Parser(lexer, module).kernel());
  return module;
}

}  // namespace wavesmith
