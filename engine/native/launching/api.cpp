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
  mutable bool verified = false;  // Its code is hashed when it is first picked.
};

struct wavesmith_bundle : Bundle {
  using Bundle::Bundle;
  pthread_mutex_t reading = PTHREAD_MUTEX_INITIALIZER;
  std::map<std::pair<Gpu*, Text>, wavesmith_kernel> kernels;
  std::map<std::pair<Gpu*, std::string>, std::vector<const wavesmith_kernel*>> labels;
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

// Empty when code of this arch and LLVM may run on a GPU.
Text why_unsound(Text name, Int flavor) {
  if (const Arch* arch = find(ARCHS, name))
    for (const Unsound& each : arch->unsound)
      if (flavor < each.before_llvm) return each.reason;
  return {};
}

// Whether this is a generic target whose code the GPU runs.
bool covers(Text name, const Gpu& gpu) {
  const Arch* arch = find(ARCHS, name);
  return arch && std::count(arch->chips.begin(), arch->chips.end(), gpu.arch);
}

const wavesmith_kernel& load(wavesmith_bundle& bundle, Text name, Text arch, Gpu& gpu) {
  if (auto found = bundle.kernels.find({&gpu, name}); found != bundle.kernels.end()) return found->second;
  Manifest manifest(bundle.read(name));
  Text code = bundle.read(join(name.substr(0, name.rfind('.')), gpu.amd ? ".hsaco" : ".ptx"));
  if (manifest.arch != arch || manifest.label.empty()) refuse(escape(name), " does not describe the code beside it.");
  if (Text reason = why_unsound(arch, manifest.flavor); !reason.empty())
    refuse("it was built with LLVM ", manifest.flavor, ", and ", reason, ".");
  return bundle.kernels.insert({{&gpu, name}, {std::move(manifest), code, &gpu}}).first->second;
}

// A family's configs and variants by name, or the one that the label names, from the sound LLVM version that suits the runtime.
// Each is the GPU's own code or, failing that, a generic target's.
Kernels candidates(wavesmith_bundle& bundle, Text label, Gpu& gpu) {
  Lock lock(bundle.reading);
  if (auto found = bundle.labels.find({&gpu, std::string(label)}); found != bundle.labels.end()) return found->second;
  if (!label.starts_with("//")) refuse("a label starts with //.");
  std::string folder = join(label.substr(2), "/");
  int depth = std::count(folder.begin(), folder.end(), ':') ? 0 : 1;
  std::replace(folder.begin(), folder.end(), ':', '/');
  std::map<Text, std::map<Text, std::map<Int, Text>>> configs;
  std::set<Text> archs;
  for (auto file = bundle.files.lower_bound(folder); file != bundle.files.end() && file->first.starts_with(folder); ++file) {
    Text name = file->first, rest = name.substr(folder.size()), base = name.substr(name.rfind('/') + 1);
    std::size_t dash = base.find("-llvm");
    if (!name.ends_with(".json") || dash == Text::npos || std::count(rest.begin(), rest.end(), '/') != depth) continue;
    Int flavor = 0;
    std::from_chars(base.data() + dash + 5, base.data() + base.size(), flavor);
    Text arch = *archs.insert(base.substr(0, dash)).first;
    if (arch == gpu.arch || covers(arch, gpu)) configs[name.substr(0, name.rfind('/'))][arch][flavor] = name;
  }
  if (archs.empty()) refuse(no_such_label(bundle, label));
  if (configs.empty()) refuse("it is here for ", listed(archs), ", and not for ", gpu.arch, ".");
  Kernels kernels;
  for (auto& [config, builds] : configs) {
    auto& [arch, flavors] = *(builds.contains(gpu.arch) ? builds.find(gpu.arch) : builds.begin());
    // Unsound LLVM versions are the oldest. If there is no other, loading one gives the reason.
    while (flavors.size() > 1 && !why_unsound(arch, flavors.begin()->first).empty()) flavors.erase(flavors.begin());
    auto newer = flavors.upper_bound(gpu.llvm);
    kernels.push_back(&load(bundle, (newer == flavors.begin() ? newer : std::prev(newer))->second, arch, gpu));
  }
  return bundle.labels[{&gpu, std::string(label)}] = kernels;
}

// What decides between kernels that need no packing, or that all do. The greatest wins.
using Merit = std::tuple<bool, bool, Int, Wide, std::uint64_t>;

Merit merit(const Manifest& manifest, const Values& values, bool preferred) {
  bool tuned = std::any_of(manifest.tuned.begin(), manifest.tuned.end(), [&](const ByName<Int>& call) {
    return std::all_of(call.begin(), call.end(), [&](const auto& each) { return value_of(each.first, values) == each.second; });
  });
  Int estimate = 0;
  try {
    estimate = evaluate(manifest.estimate, values);
  } catch (const Error&) {  // It is last, as one with no estimate is.
  }
  return {tuned, preferred, manifest.preference.rank, estimate ? -Wide(estimate) : INT64_MIN, manifest.strictness};
}

bool uses_strides(const Expression& expression) {
  if (expression.is_name()) return expression.name != UNITS && expression.name.find('.') != Text::npos;
  return expression.term == Term::shared || std::any_of(expression.operands.begin(), expression.operands.end(), uses_strides);
}

Manifests manifests_of(const Kernels& kernels) {
  Manifests manifests;
  for (const wavesmith_kernel* kernel : kernels) manifests.push_back(&kernel->manifest);
  return manifests;
}

// Only a call that nothing fits pays for the reasons, in a second search that `explains`.
const wavesmith_kernel* pick(Kernels kernels, const Spec& spec, bool by_label, const wavesmith_call& call, Gpu& gpu, bool explains) {
  for (const auto& [name, value] : spec) {
    Manifests before = manifests_of(kernels);
    std::erase_if(kernels, [&](const wavesmith_kernel* kernel) { return !has(kernel->manifest, name, value); });
    if (kernels.empty()) refuse(no_such_value(before, name, value));
  }
  std::map<const wavesmith_kernel*, std::string> reasons;
  auto fits = [&](const wavesmith_kernel* kernel, auto check) {
    try {
      return check(), true;
    } catch (const Error& error) {
      return reasons[kernel] = error.cause, false;
    }
  };
  Kernels matching;
  std::map<const wavesmith_kernel*, Plan> plans;
  for (const wavesmith_kernel* kernel : kernels)
    if ((explains || admits(kernel->manifest, call)) && fits(kernel, [&] { plans[kernel] = match(kernel->manifest, call, gpu.units); }))
      matching.push_back(kernel);
  if (!matching.empty()) {
    const Manifest& meant = settle(manifests_of(matching), spec, by_label);
    std::erase_if(matching, [&](const wavesmith_kernel* kernel) { return kernel->manifest.meaning != meant.meaning; });
  }

  // A `when` that needs strides has no value until its kernel is bound, so that kernel is tried in both places.
  std::multimap<Merit, const wavesmith_kernel*, std::greater<>> order;
  for (const wavesmith_kernel* kernel : matching)
    fits(kernel, [&, &manifest = kernel->manifest, &values = plans[kernel].values] {
      for (bool preferred : {true, false})
        if (uses_strides(manifest.preference.when) || (evaluate(manifest.preference.when, values) != 0) == preferred)
          order.emplace(merit(manifest, values, preferred), kernel);
    });
  const wavesmith_kernel* packing = nullptr;
  for (const auto& [score, kernel] : order) {
    Plan plan = plans[kernel];
    bool preferred = false;
    auto bind = [&, &manifest = kernel->manifest] {
      launch::bind(manifest, plan, gpu.amd);
      preferred = evaluate(manifest.preference.when, plan.values);
    };
    if (!fits(kernel, bind) || preferred != std::get<1>(score)) continue;
    if (plan.packings.empty()) return kernel;
    if (!packing) packing = kernel;
  }
  if (packing) return packing;
  if (!explains) return pick(kernels, spec, by_label, call, gpu, true);
  // Of those that the call means, the one that asks the least has the reason that matters.
  auto asks = [](const wavesmith_kernel* kernel) { return std::pair(kernel->manifest.strictness, kernel->manifest.constraints.size()); };
  auto far = [&](const wavesmith_kernel* kernel) { return distance(kernel->manifest, spec, call); };
  const wavesmith_kernel* nearest = matching.empty() ? least(kernels, far) : least(matching, asks);
  refuse("no config for ", gpu.arch, " takes these arguments.\n  The nearest is ", escape(config_of(nearest->manifest)), ": ",
         reasons[nearest], matching.empty() ? advice(nearest->manifest, call) : "");
}

const wavesmith_kernel* verified(wavesmith_bundle& bundle, const wavesmith_kernel* kernel) {
  Lock lock(bundle.reading);
  if (!kernel->verified && sha256(kernel->code) != kernel->manifest.sha256)
    refuse("the manifest of ", escape(kernel->manifest.label), " does not describe the code beside it.");
  return kernel->verified = true, kernel;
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
    bool by_label = Text(label).find(':') != Text::npos;
    *kernel = verified(*bundle, pick(candidates(*bundle, label, gpu), read_spec(spec ? spec : "{}"), by_label, *call, gpu, false));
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
