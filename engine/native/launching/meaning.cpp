// What a call means when several configs take its types and shapes, by the rules of runtime/meaning.py.
#include <set>

#include "launch.hpp"

namespace wavesmith::launch {
namespace {

// The parameters, other than those that only bear on speed, in which some of them differ.
std::set<Text> differing(const Manifests& manifests) {
  std::set<Text> names;
  for (const Manifest* other : manifests)
    if (other->meaning != manifests[0]->meaning)
      for (auto [one, another] : {std::pair(other, manifests[0]), std::pair(manifests[0], other)})
        for (const auto& [name, value] : one->meaning)
          if (!has(*another, name, value)) names.insert(name);
  return names;
}

bool same_outline(const TensorArgument& one, const TensorArgument& other) {
  auto plain = [](const Expression& extent) { return extent.is_name() || extent.term == Term::number; };
  auto same = [&](const Expression& a, const Expression& b) { return plain(a) || plain(b) ? a == b : true; };
  return one.name == other.name && one.dtype == other.dtype && std::ranges::equal(one.shape, other.shape, same);
}

// Whether no arguments could tell the two apart, and the first has the default wherever they differ.
bool plainer(const Manifest& one, const Manifest& other) {
  auto departs = [&](Text name) { return std::ranges::count(other.non_default, name) && !std::ranges::count(one.non_default, name); };
  std::set<Text> names = differing({&one, &other});
  return !names.empty() && std::ranges::all_of(names, departs) && std::ranges::equal(one.tensors, other.tensors, same_outline);
}

Manifests those(Manifests manifests, auto keep) {
  std::erase_if(manifests, [&](const Manifest* each) { return !keep(*each); });
  return manifests;
}

}  // namespace

bool has(const Manifest& manifest, Text name, Text value) {
  auto found = manifest.spec.find(name);
  return found != manifest.spec.end() && found->second == value;
}

std::vector<Text> unasked(const Manifest& manifest, const Spec& spec) {
  std::vector<Text> names;
  for (const std::string& name : manifest.must_name)
    if (!manifest.preference.default_ && !spec.contains(name)) names.push_back(name);
  return names;
}

const Manifest& settle(const Manifests& matching, const Spec& spec, bool by_label) {
  Manifests left = those(matching, [](const Manifest& each) { return each.preference.default_; });
  if (left.empty()) left = those(matching, [&](const Manifest& each) { return by_label || unasked(each, spec).empty(); });
  if (left.empty())
    refuse("the configs that take these arguments compute something that was not asked for. To have it, name in the spec: ",
           listed(unasked(*least(matching, [&](const Manifest* each) { return unasked(*each, spec).size(); }), spec)), ".");
  if (differing(left).empty()) return *left[0];
  Manifests beaten = those(left, [&](const Manifest& each) {
    return std::ranges::any_of(left, [&](const Manifest* other) { return plainer(*other, each); });
  });
  Manifests plainest = those(left, [&](const Manifest& each) {
    return std::ranges::none_of(beaten, [&](const Manifest* other) { return other->meaning == each.meaning; });
  });
  if (std::set<Text> names = differing(plainest.empty() ? left : plainest); !names.empty())
    refuse("configs that compute different things take these arguments. Name in the spec: ", listed(names), ".");
  return *plainest[0];
}

}  // namespace wavesmith::launch
