// Checks a parsed module. It mirrors wavesmith/ir/verifier.py and table.py: errors are found in the order of the text.
#include <unordered_set>

#include "template.hpp"
#include "text.hpp"

namespace wavesmith {
namespace {

using ValueSpan = std::span<const Value* const>;

bool admits(const Pattern& pattern, const Type& type, ValueSpan operands) {
  const auto elements = pattern.element_of < 0 ? pattern.elements : operands[pattern.element_of]->type->element;
  const auto lanes = pattern.lanes_of < 0 ? pattern.lanes : operands[pattern.lanes_of]->type->lanes;
  return (type.element & elements) && (!lanes || (type.lanes & lanes));
}

bool admits(const Domain& domain, const Attribute& attribute) {
  const auto in_range = [&](std::int64_t value) { return domain.lowest <= value && value <= domain.highest; };
  if (auto* list = std::get_if<Integers>(&attribute.value)) {
    const bool fits = list->size() <= MAX_LANES && std::all_of(list->begin(), list->end(), in_range);
    return domain.kind == Domain::Kind::list && fits;
  }
  if (auto* text = std::get_if<std::string>(&attribute.value)) {
    if (domain.kind != Domain::Kind::text) return std::count(domain.words.begin(), domain.words.end(), *text);
    return domain.words.empty() || text->find_first_not_of(domain.words[0]) == Text::npos;
  }
  return domain.kind == Domain::Kind::integer && in_range(attribute.integer());
}

// Also puts the attributes in the order of their domains, which is how templates number them.
void check_attributes(int line, Text owner, std::span<const Domain> domains, Attributes& attributes) {
  for (const Attribute& attribute : attributes) {
    const Domain* domain = find(domains, attribute.name);
    if (!domain) fail(line, owner, " has no attribute ", quote(attribute.name), ".", suggest(attribute.name, domains));
    if (!admits(*domain, attribute))
      fail(line, "attribute '", domain->name, "' of ", owner, " must be ", domain->says, ".");
  }
  for (std::size_t index = 0; index < domains.size(); ++index) {
    const Attribute* found = find(attributes, domains[index].name);
    if (!found) fail(line, owner, " needs the attribute '", domains[index].name, "': ", domains[index].says, ".");
    if (found != &attributes[index]) std::swap(attributes[index], attributes[found - attributes.data()]);
  }
}

void check_operands(const Op& op) {
  const Definition& definition = *op.definition;
  const std::size_t fewest = definition.operands.size() - definition.variadic, count = op.operands.size();
  if (count < fewest || (count > fewest && !definition.variadic)) {
    fail(op.line, definition.name, " takes ", fewest, definition.variadic ? " or more" : "", " operands, not ", count,
         ".");
  }
  for (std::size_t index = 0; index < count; ++index) {
    const Pattern& pattern = definition.operands[std::min(index, definition.operands.size() - 1)];
    if (const Type& given = *op.operands[index]->type; !admits(pattern, given, op.operands)) {
      fail(op.line, "operand ", index, " of ", definition.name, " must be ", pattern.says, ", not ", given.name, ".");
    }
  }
}

// Checks one use of an op, and chooses the form that lowers it.
void resolve(Op& op, const Value* result, const Arch& arch) {
  const Definition& definition = *op.definition;
  check_operands(op);
  if (!result != !definition.result) fail(op.line, definition.name, result ? " has no result." : " has one result.");
  if (result && !admits(*definition.result, *result->type, op.operands)) {
    const Text wanted = definition.result->says;
    fail(op.line, "the result of ", definition.name, " must be ", wanted, ", not ", result->type->name, ".");
  }
  check_attributes(op.line, definition.name, definition.attributes, op.attributes);
  if (op.is(PRINT)) check_print(op);
  const Value no_result{"", &BOOL};
  const Bindings bindings{op.operands, result ? result : &no_result, op.attributes};
  const auto is_true = [&](const Condition& condition) { return holds(condition, bindings); };
  for (const Condition& rule : definition.rules) {
    if (!is_true(rule)) fail(op.line, definition.name, ": ", rule.says, ".");
  }
  for (const Form& form : definition.forms) {
    if ((arch.features & form.needs) == form.needs && std::all_of(form.when.begin(), form.when.end(), is_true)) {
      op.form = &form;
      return;
    }
  }
  if (!definition.forms.empty())
    fail(op.line, "Wavesmith has no ", definition.name, " for ", arch.name, ", with these types and attributes.");
}

std::string type_names(ValueSpan values) {
  std::string names;
  for (const Value* value : values) names += join(names.empty() ? "" : ", ", value->type->name);
  return names;
}

void expect_types(int line, Text what, ValueSpan values, ValueSpan like) {
  const auto same = [](const Value* a, const Value* b) { return a->type == b->type; };
  if (!std::equal(values.begin(), values.end(), like.begin(), like.end(), same)) {
    fail(line, what, " must be (", type_names(like), "), not (", type_names(values), ").");
  }
}

// The parser has already held every use to its definition, and the regions to their depth.
struct Checker {
  const Arch& arch;
  std::int64_t shared;

  void block(Block& block, const Op* parent) const {
    for (Op& op : block.ops) {
      if (op.is(FOR) || op.is_while() || op.is(IF)) {
        structured(op);
      } else {
        simple(op, parent != nullptr);
      }
      if (op.is(YIELD)) {
        if (!parent || &op != &block.ops.back()) fail(op.line, "yield may only end a region of a loop or if.");
        expect_types(op.line, "what this region yields", op.operands, parent->results);
      }
    }
    if (parent && (block.ops.empty() || !block.ops.back().is(YIELD))) {
      fail(parent->line, "a region of a loop or if must end with yield.");
    }
  }

  void simple(Op& op, bool nested) const {
    const Text name = op.definition->name;
    if (!op.regions.empty() || op.results.size() > 1) fail(op.line, name, " has no regions, and at most one result.");
    resolve(op, op.results.empty() ? nullptr : op.results[0], arch);
    if (nested && op.definition->allocates) fail(op.line, name, " must be outside every for and if.");
    if (op.is(SHARED_BUFFER) && op.attributes[0].integer() + op.attributes[1].integer() > shared) {
      fail(op.line, "this buffer ends past the kernel's ", shared, " bytes of shared memory.");
    }
  }

  void structured(Op& op) const {
    const Text name = op.definition->name;
    resolve(op, nullptr, arch);
    for (const Value* result : op.results) {
      if (!admits(CARRIED, *result->type, {})) fail(op.line, "the results of ", name, " must be ", CARRIED.says, ".");
    }
    if (op.regions.size() != (op.is(IF) ? 2 : 1)) {
      fail(op.line, name, op.is(IF) ? " has 2 regions, not " : " has 1 region, not ", op.regions.size(), ".");
    }
    const Value index{"", &I32};
    Values arguments;
    if (!op.is(IF)) {
      const auto carried = std::span(op.operands).subspan(op.is(FOR) ? 3 : 0);
      expect_types(op.line, join("the results of ", name), op.results, carried);
      arguments = op.results;
    }
    if (op.is(FOR)) arguments.insert(arguments.begin(), &index);
    expect_types(op.line, "the arguments of this region", op.regions[0].arguments, arguments);
    for (Block& region : op.regions) block(region, &op);
  }
};

// The lexer lets through letters, digits, `_`, `.` and `-`.
void check_header(Kernel& kernel, const Arch& arch) {
  const int line = kernel.line;
  if (!is_letter(kernel.name[0]) || kernel.name.find_first_of(".-") != Text::npos) {
    fail(line, "a kernel's name is a letter, then letters, digits and underscores, not ", quote(kernel.name), ".");
  }
  for (std::size_t index = 0; index < kernel.parameters.size(); ++index) {
    const Text name = kernel.parameters[index];
    const Type* type = kernel.body.arguments[index]->type;
    if (!(is_letter(name[0]) || name[0] == '_') || name.find('-') != Text::npos) {
      fail(line, "a parameter's name is an identifier, and ", quote(name), " is not.");
    }
    if (!std::count(arch.parameter_types.begin(), arch.parameter_types.end(), type)) {
      fail(line, "parameter ", quote(name), " cannot be of type ", type->name, " on ", arch.name, ".");
    }
  }
  if (!find(kernel.attributes, "cluster")) kernel.attributes.push_back({"cluster", std::int64_t{1}});
  check_attributes(line, "a kernel", KERNEL_ATTRIBUTES, kernel.attributes);
  if (kernel.attribute("threads") % (arch.wave * kernel.attribute("teams"))) {
    fail(line, "each wave group (`teams`) must be whole waves of ", arch.wave, " threads.");
  }
  if (kernel.attribute("cluster") > 1 && arch.frame.cluster.empty()) {
    fail(line, "Wavesmith has no clusters for ", arch.name, ".");
  }
  if (const auto shared = kernel.attribute("shared"); shared > arch.lds_bytes) {
    fail(line, "it needs ", shared, " bytes of LDS, and ", arch.name, " has ", arch.lds_bytes, ".");
  }
}

}  // namespace

void verify(Module& module) {
  const Text arch = module.arch_name;
  module.arch = find(ARCHS, arch);
  if (!module.arch) {
    std::string known;
    for (const Arch& each : ARCHS) known += join(known.empty() ? "" : ", ", each.name);
    fail(module.line, "there is no arch ", quote(arch), ". Choose from: ", known, ".");
  }
  std::unordered_set<Text> names;
  for (Kernel& kernel : module.kernels) {
    if (!names.insert(kernel.name).second) fail(kernel.line, "there are two kernels named ", quote(kernel.name), ".");
    check_header(kernel, *module.arch);
    Checker{*module.arch, kernel.attribute("shared")}.block(kernel.body, nullptr);
  }
}

}  // namespace wavesmith
