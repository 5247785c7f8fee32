// Opening a bundle, picking a kernel by the rules of runtime/dispatch.py, and launching it. No exception gets past.
#include <set>
#include <tuple>

#include "launch.hpp"
#include "tables.hpp"

using namespace wavesmith;
using namespace wavesmith::launch;

struct wavesmith_kernel {
  Manifest manifest;
  Text code;
  Gpu* gpu;
};

struct wavesmith_bundle : Bundle {
  using Bundle::Bundle;
  pthread_mutex_t reading = PTHREAD_MUTEX_INITIALIZER;
  std::map<std::pair<Gpu*, Text>, wavesmith_kernel> kernels;
};

namespace {

using Kernels = std::vector<const wavesmith_kernel*>;

wavesmith_result owning(bool ok, std::string text) {
  auto* storage = new std::string(std::move(text));
  return {ok, 0, storage->c_str(), storage->size(), storage};
}

wavesmith_result constant(bool ok, Text text) { return {ok, 0, text.data(), text.size(), nullptr}; }

wavesmith_result guarded(Text where, auto action) noexcept try {
  try {
    return action();
  } catch (const Error& error) {
    return owning(false, join(where, ": ", error.cause));
  }
} catch (const std::bad_alloc&) {
  return constant(false, "the engine ran out of memory.");
} catch (...) {
  return constant(false, "the engine met a fault of its own.");
}

bool is_whole(const wavesmith_call* call) {
  return call && (call->tensors || !call->tensor_count) && (call->scalars || !call->scalar_count);
}

std::string listed(const auto& words) {
  std::string out;
  for (const auto& word : words) out += join(out.empty() ? "" : ", ", escape(word));
  return out;
}

// Empty when code of this arch and LLVM may run on a GPU.
Text why_unsound(Text name, Int flavor) {
  if (const Arch* arch = find(ARCHS, name))
    for (const Unsound& each : arch->unsound)
      if (flavor < each.before_llvm) return each.reason;
  return {};
}

const wavesmith_kernel& load(wavesmith_bundle& bundle, Text name, Gpu& gpu) {
  Lock lock(bundle.reading);
  if (auto found = bundle.kernels.find({&gpu, name}); found != bundle.kernels.end()) return found->second;
  Manifest manifest(bundle.read(name));
  Text code = bundle.read(join(name.substr(0, name.rfind('.')), gpu.amd ? ".hsaco" : ".ptx"));
  if (manifest.arch != gpu.arch || sha256(code) != manifest.sha256 || manifest.label.empty())
    refuse(escape(name), " does not describe the code beside it.");
  if (Text reason = why_unsound(gpu.arch, manifest.flavor); !reason.empty())
    refuse("it was built with LLVM ", manifest.flavor, ", and ", reason, ".");
  return bundle.kernels.insert({{&gpu, name}, {std::move(manifest), code, &gpu}}).first->second;
}

// One kernel for each config that the label names, in the sound flavor that suits the GPU's runtime.
Kernels candidates(wavesmith_bundle& bundle, Text label, Gpu& gpu) {
  if (!label.starts_with("//")) refuse("a label starts with //.");
  std::string folder = join(label.substr(2), "/");
  int depth = std::count(folder.begin(), folder.end(), ':') ? 0 : 1;
  std::replace(folder.begin(), folder.end(), ':', '/');
  std::map<Text, std::map<Int, Text>> configs;
  std::set<Text> archs;
  for (auto file = bundle.files.lower_bound(folder); file != bundle.files.end() && file->first.starts_with(folder); ++file) {
    Text name = file->first, rest = name.substr(folder.size()), base = name.substr(name.rfind('/') + 1);
    std::size_t dash = base.find("-llvm");
    if (!name.ends_with(".json") || dash == Text::npos || std::count(rest.begin(), rest.end(), '/') != depth) continue;
    Int flavor = 0;
    std::from_chars(base.data() + dash + 5, base.data() + base.size(), flavor);
    if (*archs.insert(base.substr(0, dash)).first == gpu.arch) configs[name.substr(0, name.rfind('/'))][flavor] = name;
  }
  if (archs.empty()) refuse("the bundle has no such family or config.");
  if (configs.empty()) refuse("it is here for ", listed(archs), ", and not for ", gpu.arch, ".");
  Kernels kernels;
  for (auto& [config, flavors] : configs) {
    // Unsound flavors are the oldest. If there is no other, loading one gives the reason.
    while (flavors.size() > 1 && !why_unsound(gpu.arch, flavors.begin()->first).empty()) flavors.erase(flavors.begin());
    auto newer = flavors.upper_bound(gpu.llvm);
    kernels.push_back(&load(bundle, (newer == flavors.begin() ? newer : std::prev(newer))->second, gpu));
  }
  return kernels;
}

bool has(const wavesmith_kernel* kernel, Text name, Text value) {
  auto found = kernel->manifest.spec.find(name);
  return found != kernel->manifest.spec.end() && found->second == value;
}

// The parameters, other than those that only bear on speed, in which some of the kernels differ.
std::set<Text> differing(const Kernels& kernels) {
  std::set<Text> names;
  for (const wavesmith_kernel* kernel : kernels)
    for (const auto& tuning = kernel->manifest.tuning; const auto& [name, value] : kernel->manifest.spec)
      if (!std::count(tuning.begin(), tuning.end(), name) && !has(kernels[0], name, value)) names.insert(name);
  return names;
}

using Merit = std::tuple<bool, bool, Int, std::uint64_t>;

Merit merit(const wavesmith_kernel* kernel, const Plan& plan) {
  std::uint64_t strictness = 0;
  for (const SizeArgument& size : kernel->manifest.sizes) strictness += size.multiple;
  for (const TensorArgument& tensor : kernel->manifest.tensors) strictness += tensor.align;
  const Preference& preference = kernel->manifest.preference;
  return {plan.packings.empty(), evaluate(preference.when, plan.values) != 0, preference.rank, strictness};
}

const wavesmith_kernel* pick(Kernels kernels, const Spec& spec, const wavesmith_call& call, Gpu& gpu) {
  for (const auto& wanted : spec) {
    std::erase_if(kernels, [&](const wavesmith_kernel* kernel) { return !has(kernel, wanted.first, wanted.second); });
    if (kernels.empty()) refuse("no config has that value of ", quote(wanted.first), ".");
  }
  std::string reasons;
  auto fits = [&](const wavesmith_kernel* kernel, auto check) {
    try {
      return check(), true;
    } catch (const Error& error) {
      Text label = kernel->manifest.label;
      reasons += join("\n  ", label.substr(label.find(':') + 1), ": ", error.cause);
      return false;
    }
  };
  Kernels matching, defaults;
  std::map<const wavesmith_kernel*, Plan> plans;
  for (const wavesmith_kernel* kernel : kernels)
    if (fits(kernel, [&] { plans[kernel] = match(kernel->manifest, call, gpu.units); })) {
      matching.push_back(kernel);
      if (kernel->manifest.preference.default_) defaults.push_back(kernel);
    }
  std::string unsettled = listed(differing(matching));
  if (!unsettled.empty() && (defaults.empty() || !differing(defaults).empty()))
    refuse("configs that compute different things take these arguments. Name in the spec: ", unsettled, ".");
  if (defaults.empty() && !matching.empty())
    for (const std::string& name : matching[0]->manifest.must_name)
      if (!spec.contains(name))
        refuse("the configs that take these arguments compute something that was not asked for. To have it, name in the spec: ",
               quote(name), ".");

  const wavesmith_kernel* best = nullptr;
  Merit highest;
  for (const wavesmith_kernel* kernel : matching)
    fits(kernel, [&] {
      if (!unsettled.empty() && !differing({defaults[0], kernel}).empty()) refuse("it is not the default; name its ", unsettled, ".");
      launch::bind(kernel->manifest, plans[kernel], gpu.amd);
      if (auto score = merit(kernel, plans[kernel]); !best || score > highest) best = kernel, highest = score;
    });
  if (!best) refuse("no config for ", gpu.arch, " fits these arguments.", reasons);
  return best;
}

}  // namespace

wavesmith_result wavesmith_open(const char* path, wavesmith_bundle** bundle) {
  if (!path || !bundle) return constant(false, "wavesmith_open was given a null pointer.");
  *bundle = nullptr;
  return guarded(path, [&] {
    *bundle = new wavesmith_bundle(path);
    return constant(true, "");
  });
}

void wavesmith_close(wavesmith_bundle* bundle) { delete bundle; }

wavesmith_result wavesmith_pick(wavesmith_bundle* bundle, const char* label, const char* spec,
                                const wavesmith_call* call, const wavesmith_kernel** kernel) {
  if (!bundle || !label || !is_whole(call) || !kernel) return constant(false, "wavesmith_pick was given a null pointer.");
  *kernel = nullptr;
  return guarded(label, [&] {
    Gpu& gpu = Gpu::current();
    *kernel = pick(candidates(*bundle, label, gpu), read_spec(spec ? spec : "{}"), *call, gpu);
    return constant(true, (*kernel)->manifest.label);
  });
}

wavesmith_result wavesmith_launch(const wavesmith_kernel* kernel, const wavesmith_call* call, void* stream) {
  if (!kernel || !is_whole(call)) return constant(false, "wavesmith_launch was given a null pointer.");
  return guarded(kernel->manifest.label, [&] {
    Plan plan = match(kernel->manifest, *call, kernel->gpu->units);
    launch::bind(kernel->manifest, plan, kernel->gpu->amd);
    kernel->gpu->run(kernel->manifest, kernel->code, plan, stream);
    return constant(true, "");
  });
}
