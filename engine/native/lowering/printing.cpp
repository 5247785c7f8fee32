// The `print` op, which no template or condition can say. It mirrors wavesmith/ir/ops/printing.py and Writer.print.
#include "writer.hpp"

namespace wavesmith {
namespace {

// Takes what follows a `%` off the front of `rest`. Gives its conversion, or null if it is not allowed.
const Conversion* take_directive(Text& rest) {
  const bool has_precision = rest.starts_with('.');
  rest.remove_prefix(has_precision);
  const std::size_t digits = std::find_if_not(rest.begin(), rest.end(), is_digit) - rest.begin();
  const std::size_t most = !has_precision && rest.starts_with('0') ? 3 : 2;
  rest.remove_prefix(digits);
  const Conversion* conversion = find(CONVERSIONS, rest.substr(0, rest.starts_with("ll") ? 3 : 1));
  if (!conversion || digits > most || (has_precision && !digits)) return nullptr;
  rest.remove_prefix(conversion->name.size());
  const Text takes_digits = has_precision ? "efg" : "dux";
  return !digits || takes_digits.find(conversion->name.back()) != Text::npos ? conversion : nullptr;
}

}  // namespace

void check_print(const Op& op) {
  Text rest = op.attributes[0].text();
  const auto values = std::span(op.operands).subspan(1);
  if (rest.find('\0') != Text::npos) fail(op.line, "print: text may not hold a NUL.");
  if (rest.size() > MAX_FORMAT_BYTES) fail(op.line, "print: a format is limited to ", MAX_FORMAT_BYTES, " bytes.");
  if (values.size() > MAX_VALUES) fail(op.line, "print: a record is limited to ", MAX_VALUES, " values.");
  std::size_t taken = 0;
  for (std::size_t at; (at = rest.find('%')) != Text::npos;) {
    rest.remove_prefix(at + 1);
    if (rest.starts_with('%')) {
      rest.remove_prefix(1);
      continue;
    }
    const Conversion* conversion = take_directive(rest);
    if (!conversion) fail(op.line, "print: a % must start %%, %c, %d, %u, %x, %lld, %llu, %llx, %e, %f or %g.");
    if (taken < values.size() && !(conversion->elements & values[taken]->type->element)) {
      fail(op.line, "print: %", conversion->name, " cannot print a value of type ", values[taken]->type->name, ".");
    }
    ++taken;
  }
  if (taken != values.size()) fail(op.line, "print: the format takes ", taken, " values, not ", values.size(), ".");
}

void Writer::print(const Op& op) {
  const Printer& printer = module_.arch->printer;
  const std::string name = fresh(), &format = op.attributes[0].text();
  Attributes fields(Printer::FIELDS);
  const auto set = [&](Printer::Field field, const auto&... parts) { fields[field].value = join(parts...); };
  const auto emit_from = [&](Template text) {
    out_ += "  ";
    line_from(text, {.attributes = fields});
  };
  set(Printer::NAME, name);
  set(Printer::STRING, "@_format_", string_count_++);
  set(Printer::SIZE, format.size() + 1);
  set(Printer::TEXT, escape(format));
  set(Printer::FLAG, op.operands[0]->name);
  expand(strings_, printer.string, {.attributes = fields});
  strings_ += '\n';
  emit_from(printer.open);

  std::vector<std::string> values;
  for (const Value* operand : std::span(op.operands).subspan(1)) {
    const Printer::Carrier* carrier = find(printer.values, operand->type->name);
    set(Printer::R, "%", name, ".v", values.size());
    set(Printer::VALUE, operand->name);
    emit_from(carrier->text);
    values.push_back(join(", ", carrier->llvm, " ", fields[Printer::R].text()));
  }
  if (const Template begin = values.empty() ? printer.alone : printer.begin; !begin.empty()) emit_from(begin);
  for (std::size_t first = 0; first < values.size(); first += printer.width) {
    std::string listed;
    for (std::size_t at = first; at < first + printer.width; ++at)
      listed += at < values.size() ? values[at] : printer.padding;
    set(Printer::VALUES, listed);
    set(Printer::PREVIOUS, first / printer.width);
    set(Printer::NUMBER, first / printer.width + 1);
    set(Printer::COUNT, std::min(printer.width, values.size() - first));
    set(Printer::LAST, first + printer.width >= values.size() ? 1 : 0);
    emit_from(printer.packet);
  }
  emit_from(printer.close);
}

}  // namespace wavesmith
