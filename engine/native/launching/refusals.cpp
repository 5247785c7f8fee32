// What to say when no config takes a call. runtime/refusals.py also works out extents that are formulas.
#include <set>

#include "launch.hpp"

namespace wavesmith::launch {
namespace {

// A type or a fixed extent, as a config declares it and as the call has it. Both are JSON, as a spec's values are.
using Part = std::pair<std::string, std::string>;

struct Comparison {
  std::set<Part> parts;
  Int faults = 0;  // What no one parameter would mend: the count of tensors, or a rank.
  Int loose = 0;   // Whether shapes disagree with one another.
  Int foreign = 0;  // Whether a type differs by more than bf16 does from f16, which share their tuning.
  Int longer = 0;   // Whether an extent is longer than the config's, whose tiles then seldom fit.
  Int apart = 0;
};

Comparison compare(const Manifest& manifest, const wavesmith_call& call) {
  Comparison found;
  if (Int extra = Int(manifest.tensors.size()) - Int(call.tensor_count)) return found.faults = 1000 * std::abs(extra), found;
  ByName<Int> sizes;
  for (const wavesmith_tensor* next = call.tensors; const TensorArgument& own : manifest.tensors) {
    const wavesmith_tensor& given = *next++;
    if (!has_rank(own, given) || !given.dtype) {
      ++found.faults;
      continue;
    }
    found.foreign |= !has_type(own, given) && std::set<Text>{own.dtype, given.dtype} != std::set<Text>{"bf16", "f16"};
    found.parts.emplace(join('"', own.dtype, '"'), join('"', has_type(own, given) ? own.dtype : escape(given.dtype), '"'));
    for (std::size_t axis = own.leading, rank = own.shape.size(); axis < rank - dtype_named(own.dtype).packed; ++axis) {
      const Expression& extent = own.shape[axis];
      Int got = given.shape[given.rank + axis - rank];
      if (extent.is_name()) found.loose |= sizes.try_emplace(extent.name, got).first->second != got;
      if (extent.term != Term::number) continue;
      found.parts.emplace(join(extent.number), join(got));
      found.longer |= got > extent.number;
      found.apart += Int(std::min<Wide>(got > extent.number ? Wide(got) - extent.number : Wide(extent.number) - got, INT32_MAX));
    }
  }
  return found;
}

std::string bare(Text json) { return escape(json.starts_with('"') ? json.substr(1, json.size() - 2) : json); }

bool allows(const Limit& limit, Text json) {
  if (!limit.options.empty()) return std::ranges::count(limit.options, bare(json));
  Int value = 0;
  if (std::from_chars(json.data(), json.data() + json.size(), value).ptr != json.data() + json.size()) return false;
  return value >= limit.minimum && value <= limit.maximum && value % limit.multiple == 0 &&
         (!limit.power_of_two || (value > 0 && !(value & (value - 1))));
}

std::string yaml(const Manifest& like, Text changes) {
  return join("\n  To build one, add this under 'configs' in the family's YAML:\n    mine: {like: ", escape(config_of(like)), changes, "}");
}

}  // namespace

Text config_of(const Manifest& manifest) {
  Text name = Text(manifest.label).substr(manifest.label.find(':') + 1);
  return name.substr(0, name.find('.'));
}

Ints distance(const Manifest& manifest, const Spec& spec, const wavesmith_call& call) {
  Comparison found = compare(manifest, call);
  Int misses = std::ranges::count_if(found.parts, [](const Part& part) { return part.first != part.second; }), align = 0;
  for (const TensorArgument& tensor : manifest.tensors) align += tensor.align;
  bool variant = manifest.label.find('.') != Text::npos;
  return {found.faults, misses + found.loose, found.foreign, Int(unasked(manifest, spec).size()), found.longer,
          found.apart, Int(manifest.non_default.size()), variant, -align};
}

std::string advice(const Manifest& manifest, const wavesmith_call& call) {
  Comparison found = compare(manifest, call);
  std::string changes;
  for (const auto& [declared, got] : found.parts) {
    if (declared == got) continue;
    // The one parameter that has this value is its source, if every use of the value is to change alike.
    std::vector<Text> sources;
    for (const auto& [name, value] : manifest.meaning)
      if (value == declared) sources.push_back(name);
    if (sources.size() != 1 || std::ranges::count(found.parts, declared, &Part::first) != 1) return "";
    if (const Limit* limit = find(manifest.limits, sources[0]); limit && !allows(*limit, got)) return "";
    changes += join(", ", escape(sources[0]), ": ", bare(got));
  }
  return found.faults || found.loose || changes.empty() ? "" : yaml(manifest, changes);
}

std::string no_such_value(const Manifests& manifests, Text name, Text value) {
  std::set<std::string> values;
  std::set<Text> names;
  for (const Manifest* manifest : manifests)
    for (const auto& [key, own] : manifest->spec)
      if (names.insert(key); key == name) values.insert(bare(own));
  if (values.empty()) return join("it has no parameter ", quote(name), ". Choose from: ", listed(names), ".");
  const Manifest& plainest = *least(manifests, [](const Manifest* each) { return each->non_default.size(); });
  const Limit* limit = find(plainest.limits, name);
  return join("no config has that value of ", quote(name), ". Those that are left have ", listed(values), ".",
              limit && allows(*limit, value) ? yaml(plainest, join(", ", escape(name), ": ", bare(value))) : "");
}

std::string no_such_label(const Bundle& bundle, Text label) {
  std::set<std::string> families, configs;
  for (const auto& [name, bytes] : bundle.files) {
    std::size_t file = name.rfind('/'), config = name.rfind('/', file - 1);
    if (file == Text::npos || config == Text::npos || config >= file) continue;
    Text family = *families.insert(join("//", Text(name).substr(0, config))).first, own = Text(name).substr(config + 1, file - config - 1);
    if (family == label.substr(0, label.find(':'))) configs.emplace(own.substr(0, own.find('.')));
  }
  return join("the bundle has no such family or config. Choose from: ", listed(configs.empty() ? families : configs), ".");
}

}  // namespace wavesmith::launch
