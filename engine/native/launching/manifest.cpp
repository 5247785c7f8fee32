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

struct Evaluation {
  const Values& values;
  std::vector<std::optional<Int>> known = {};

  // A shared expression may name itself, so the depth is limited: to Python's 48, with a name between each two levels.
  Int operator()(const Expression& expression, int depth) {
    if (depth > 100) refuse("an expression is nested too deep.");
    if (expression.term == Term::number) return expression.number;
    if (expression.term == Term::name) return value_of(expression.name, values);
    if (expression.term == Term::shared) {
      std::size_t place = expression.number;
      if (place >= values.shared->size()) refuse("there is no shared expression ", quote(expression.name), ".");
      known.resize(values.shared->size());
      if (!known[place]) known[place] = (*this)((*values.shared)[place], depth + 1);
      return *known[place];
    }
    Wide a = (*this)(expression.operands[0], depth + 1);
    if (expression.term == (a ? Term::either : Term::both)) return a != 0;
    Wide b = (*this)(expression.operands[1], depth + 1);
    switch (expression.term) {
      case Term::add: return narrow(a + b);
      case Term::subtract: return narrow(a - b);
      case Term::multiply: return narrow(a * b);
      case Term::divide: return narrow(floor_divide(a, b));
      case Term::remainder: return narrow(a - floor_divide(a, b) * b);
      case Term::cdiv: return narrow(-floor_divide(-a, b));
      case Term::min: return std::min(a, b);
      case Term::max: return std::max(a, b);
      case Term::eq: return a == b;
      case Term::ne: return a != b;
      case Term::lt: return a < b;
      case Term::le: return a <= b;
      case Term::gt: return a > b;
      case Term::ge: return a >= b;
      default: return b != 0;
    }
  }
};

}  // namespace

Manifest::Manifest(Text text)
    : BuiltInterface(read_manifest(text)),
      tensors(only<TensorArgument>(args)),
      scalars(only<ScalarArgument>(args)),
      sizes(only<SizeArgument>(args)),
      preference(prefer.value_or(Preference{})),
      meaning(spec) {
  for (const std::string& name : tuning) meaning.erase(name);
  for (TensorArgument& tensor : tensors) {
    check_shape(tensor, tensor.dense, tensor.leading);
    tensor.align = std::lcm(tensor.align, dtype_named(tensor.dtype).bytes);
    strictness += tensor.align;
  }
  for (const SizeArgument& size : sizes) strictness += size.multiple;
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

Int evaluate(const Expression& expression, const Values& values) { return Evaluation{values}(expression, 0); }

}  // namespace wavesmith::launch
