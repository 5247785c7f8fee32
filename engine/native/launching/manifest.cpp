// The checks across a manifest's records, and its expressions. A name that is not known is refused when it is used.
#include <numeric>

#include "launch.hpp"

namespace wavesmith::launch {
namespace {

template <class Record>
std::vector<Record> only(const std::vector<Argument>& args) {
  std::vector<Record> found;
  for (const Argument& arg : args)
    if (auto* record = std::get_if<Record>(&arg)) found.push_back(*record);
  return found;
}

void check_shape(const auto& tensor, bool dense, bool leading) {
  if (leading && tensor.shape.empty()) refuse("a tensor with no dimensions cannot be 'leading'.");
  if (dtype_named(tensor.dtype).packed && !(dense && tensor.shape.size() > leading))
    refuse("a tensor of ", tensor.dtype, " needs a last dimension that is dense, and not 'leading'.");
}

}  // namespace

Manifest::Manifest(Text text)
    : BuiltInterface(read_manifest(text)),
      tensors(only<TensorArgument>(args)),
      scalars(only<ScalarArgument>(args)),
      sizes(only<SizeArgument>(args)),
      preference(prefer.value_or(Preference{})) {
  for (TensorArgument& tensor : tensors) {
    check_shape(tensor, tensor.dense, tensor.leading);
    tensor.align = std::lcm(tensor.align, dtype_named(tensor.dtype).bytes);
  }
  for (const Temporary& temporary : workspace) check_shape(temporary, true, false);
  for (const LaunchRecipe& launch : launches)
    if (launch.grid.size() != 3 || launch.block.size() != 3) refuse("a block and a grid have three extents.");
}

Int narrow(Wide value) {
  if (value != Int(value)) refuse("a size or stride does not fit in 64 bits.");
  return Int(value);
}

Wide floor_divide(Wide a, Wide b) {
  if (!b) refuse("an expression divides by zero.");
  return a / b - (a % b && (a < 0) != (b < 0));
}

Int value_of(Text name, const Values& values) {
  auto found = values.find(name);
  if (found == values.end()) refuse("it needs a value for ", escape(name), ".");
  return found->second;
}

Int evaluate(const Expression& expression, const Values& values) {
  if (expression.operands.empty()) return expression.is_name() ? value_of(expression.name, values) : expression.number;
  Text op = expression.name;
  Wide a = evaluate(expression.operands[0], values);
  if (op == (a ? "or" : "and")) return a != 0;
  Wide b = evaluate(expression.operands[1], values);
  if (op == "/") return narrow(floor_divide(a, b));
  if (op == "%") return narrow(a - floor_divide(a, b) * b);
  if (op == "cdiv") return narrow(-floor_divide(-a, b));
  const std::pair<Text, Wide> results[] = {
      {"+", a + b},   {"-", a - b}, {"*", a * b},   {"min", std::min(a, b)}, {"max", std::max(a, b)}, {"==", a == b},
      {"!=", a != b}, {"<", a < b}, {"<=", a <= b}, {">", a > b},            {">=", a >= b},          {"and", b != 0},
      {"or", b != 0}};
  for (auto [name, result] : results)
    if (name == op) return narrow(result);
  refuse("there is no operator ", quote(op), ".");
}

}  // namespace wavesmith::launch
