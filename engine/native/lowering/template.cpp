#include "template.hpp"

#include "text.hpp"

namespace wavesmith {
namespace {

void put_value(std::string& out, const Value& value, int property) {
  out += property ? value.type->properties[property - 1] : Text(value.name);
}

void put_list(std::string& out, const Integers& list, ListProperty property) {
  if (property == ListProperty::count) return put(out, list.size());
  if (property == ListProperty::highest)
    return put(out, list.empty() ? 0 : *std::max_element(list.begin(), list.end()));
  out += join("<", list.size(), " x i32> <");
  for (std::size_t index = 0; index < list.size(); ++index) {
    out += index ? ", i32 " : "i32 ";
    put(out, list[index]);
  }
  out += '>';
}

void put_attribute(std::string& out, const Attribute& attribute, int property) {
  if (auto* list = std::get_if<Integers>(&attribute.value)) return put_list(out, *list, ListProperty(property));
  if (auto* text = std::get_if<std::string>(&attribute.value)) return put(out, *text);
  put(out, attribute.integer());
}

std::int64_t to_integer(Text text) {
  std::int64_t value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

}  // namespace

void expand(std::string& out, Template text, const Bindings& bindings) {
  for (std::size_t at; (at = text.find(PLACEHOLDER)) != Text::npos; text.remove_prefix(at + 4)) {
    out += text.substr(0, at);
    const int index = text[at + 2], property = text[at + 3];
    switch (Source(text[at + 1])) {
      case Source::operand:
        put_value(out, *bindings.operands[index], property);
        break;
      case Source::result:
        put_value(out, *bindings.result, property);
        break;
      case Source::attribute:
        put_attribute(out, bindings.attributes[index], property);
        break;
      case Source::dialect:
        put(out, bindings.dialect->fields[index]);
        break;
      case Source::lds:
        put(out, bindings.lds);
        break;
      case Source::count:
        put(out, bindings.operands.size());
        break;
    }
  }
  out += text;
}

bool holds(const Condition& condition, const Bindings& bindings) {
  std::string left, right;
  expand(left, condition.left, bindings);
  expand(right, condition.right, bindings);
  switch (condition.relation) {
    case Condition::Relation::equal:
      return left == right;
    case Condition::Relation::unequal:
      return left != right;
    case Condition::Relation::less:
      return to_integer(left) < to_integer(right);
    case Condition::Relation::at_most:
      return to_integer(left) <= to_integer(right);
  }
  return false;
}

}  // namespace wavesmith
