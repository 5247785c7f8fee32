// Checks a call's arguments against a manifest, and works out its launches. Nothing here touches a GPU.
#include <bit>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

#include "launch.hpp"
#include "tables.hpp"

namespace wavesmith::launch {
namespace {

constexpr std::size_t most_dimensions = 64;  // As in NumPy and torch.

Int narrow(Wide value) {
  if (value != Int(value)) refuse("a size or stride does not fit in 64 bits.");
  return Int(value);
}

Wide floor_divide(Wide a, Wide b) {
  if (!b) refuse("an expression divides by zero.");
  return a / b - (a % b && (a < 0) != (b < 0));
}

Wide round_up(Wide value, Int step) { return -floor_divide(-value, step) * step; }

std::string show(const Ints& numbers) {
  std::string out;
  for (Int number : numbers) out += join(out.empty() ? "" : ", ", number);
  return join("[", out, "]");
}

// Every type's name gives its width: i8, bf16, f8e4m3.
Int element_bytes(Text dtype) {
  int bits = 8;
  std::from_chars(std::find_if(dtype.data(), dtype.data() + dtype.size(), is_digit), dtype.data() + dtype.size(), bits);
  return std::max(bits / 8, 1);
}

Int positive(const Json& entry, Text name) {
  Int value = entry.number(name, 1);
  if (value < 1 || value > INT32_MAX) refuse("the field '", name, "' cannot be ", value, ".");
  return value;
}

std::vector<const Json*> arguments(const Json& manifest, Text kind) {
  std::vector<const Json*> found;
  for (const Json& argument : manifest.list("args"))
    if (argument["kind"].word() == kind) found.push_back(&argument);
  return found;
}

Ints evaluate_all(const std::vector<Json>& expressions, const Values& values) {
  Ints out;
  for (const Json& expression : expressions) out.push_back(evaluate(expression, values));
  return out;
}

Ints dense_strides(const Ints& shape) {
  Ints strides(shape.size(), 1);
  for (std::size_t axis = shape.size(); axis-- > 1;) strides[axis - 1] = narrow(Wide(strides[axis]) * std::max<Int>(shape[axis], 1));
  return strides;
}

// A tensor whose leading dimensions need two strides has one dimension more than is declared.
void name_strides(const Json& declared, const Tensor& tensor, Values& values) {
  const Ints &shape = tensor.shape, &strides = tensor.strides;
  std::size_t extra = shape.size() - declared.list("shape").size();
  for (std::size_t axis = extra; axis < strides.size(); ++axis) values[join(tensor.name, ".stride", axis - extra)] = strides[axis];
  if (!declared.number("leading", 0)) return;
  values[join(tensor.name, ".inner")] = extra ? shape[1] : 1;
  values[join(tensor.name, ".gap")] = extra ? narrow(strides[0] - Wide(shape[1]) * strides[1]) : 0;
}

Int fitted(Int value, Text dtype, Text what) {
  if (dtype == "i32" && value != std::int32_t(value)) refuse(what, " is ", value, ", which does not fit in i32.");
  return value;
}

void take_scalar(Plan& plan, const Json& declared, Int integer, double real) {
  const std::string& name = declared["name"].word();
  Text dtype = declared.find("dtype") ? Text(declared["dtype"].word()) : "i64";
  if (dtype == "f32" ? integer : real != 0) refuse(name, " is ", dtype, ", so set its ", dtype == "f32" ? "real." : "integer.");
  if (dtype != "f32") plan.values[name] = fitted(integer, dtype, name);
  else if (std::isinf(plan.floats[name] = float(real)) && !std::isinf(real)) refuse(name, " does not fit in f32.");
}

void take_scalars(const Json& manifest, const wavesmith_call& call, Plan& plan) {
  auto declared = arguments(manifest, "scalar"), sizes = arguments(manifest, "size");
  for (const Json* scalar : declared)
    if (const Json* preset = scalar->find("default")) {
      bool real = (*scalar)["dtype"].word() == "f32";
      take_scalar(plan, *scalar, real ? 0 : preset->number(), real ? preset->fraction : 0);
    }
  sizes.insert(sizes.end(), declared.begin(), declared.end());
  for (std::size_t index = 0; index < call.scalar_count; ++index) {
    const wavesmith_scalar& given = call.scalars[index];
    Text name = given.name ? given.name : "";
    auto found = std::find_if(sizes.begin(), sizes.end(), [&](auto* each) { return (*each)["name"].word() == name; });
    if (found == sizes.end()) refuse("it has no scalar ", quote(name), ".");
    take_scalar(plan, **found, given.integer, given.real);
  }
  for (const Json* scalar : declared)
    if (auto& name = (*scalar)["name"].word(); !plan.values.contains(name) && !plan.floats.contains(name))
      refuse("it needs a value for ", name, ".");
}

// The shape of the plan's next tensor, with its leading dimensions as one. Those that stand for one extent must agree.
Ints flattened(const std::vector<const Json*>& declared, const Plan& plan, const Ints& shape) {
  auto leading = [](const Json* tensor, const Ints& all) { return Ints(all.begin(), all.end() - (tensor->list("shape").size() - 1)); };
  const Json* own = declared[plan.tensors.size()];
  Ints outer = leading(own, shape), flat{1};
  for (std::size_t index = 0; const Tensor& other : plan.tensors)
    if (const Json* earlier = declared[index++]; earlier->number("leading", 0) && earlier->list("shape")[0] == own->list("shape")[0])
      if (Ints wanted = leading(earlier, other.shape); wanted != outer)
        refuse((*own)["name"].word(), " has shape ", show(shape), ", and its leading dimensions must be those of ", other.name, ", ", show(wanted), ".");
  for (Int extent : outer) flat[0] = narrow(Wide(flat[0]) * extent);
  flat.insert(flat.end(), shape.begin() + outer.size(), shape.end());
  return flat;
}

// Checks the strides that matter, and puts valid ones in the place of those that do not.
void settle_strides(const Json& declared, Tensor& tensor, Int align) {
  const Ints given = tensor.strides;
  auto reject = [&](const auto&... why) { refuse(tensor.name, " has strides ", show(given), why...); };
  if (std::size_t rank = declared.list("shape").size(); declared.number("leading", 0)) {
    merge_leading(tensor, given.size() + 1 - rank);
    // With one number for each row, the kernel takes the inner stride to be 1.
    if (std::size_t count = tensor.shape.size() + 1 - rank; !count || (rank == 1 && tensor.strides.back() != 1 && !is_empty(tensor)))
      for (Ints* each : {&tensor.shape, &tensor.strides}) each->insert(each->begin() + count, 1);
    if (tensor.shape.size() > rank + 1) reject(", and its leading dimensions must be ones that two strides describe.");
  }
  Int step = align / tensor.element_bytes, packed = 1, dense = declared.number("dense", 1);
  std::vector<std::pair<Int, Int>> axes;
  for (std::size_t axis = tensor.shape.size(); axis--; --dense) {
    Int extent = tensor.shape[axis], &stride = tensor.strides[axis];
    if (extent == 1 || is_empty(tensor)) stride = dense > 0 ? packed : narrow(round_up(packed, step));
    else if (dense > 0 && stride != packed) reject(", and its last ", declared.number("dense", 1), " must be contiguous.");
    else if (stride < 0) reject(", and none may be negative.");
    else if (dense <= 0 && stride % step) reject(", and outer ones must be multiples of ", step, " (", align, " bytes).");
    packed = std::max(packed, narrow(Wide(stride) * extent));
    axes.emplace_back(stride, extent);
  }
  if (declared["access"].word() == "in" || is_empty(tensor)) return;
  std::sort(axes.begin(), axes.end());
  for (Wide reach = 1; auto [stride, extent] : axes) {
    if (extent > 1 && stride < reach) reject(", so its elements overlap, and the kernel writes to it.");
    reach += Wide(stride) * (extent - 1);
  }
}

Int alignment(const Json& declared, const Tensor& tensor) { return std::lcm(positive(declared, "align"), tensor.element_bytes); }

bool may_replace(const Json& output, const Tensor& input) {
  const auto& names = output.list("in_place");
  return std::any_of(names.begin(), names.end(), [&](const Json& name) { return name.word() == input.name; });
}

void check_tensors(const Json& manifest, Plan& plan) {
  auto declared = arguments(manifest, "tensor");
  for (std::size_t index = 0; index < declared.size(); ++index) {
    Tensor& tensor = plan.tensors[index];
    Int align = alignment(*declared[index], tensor);
    settle_strides(*declared[index], tensor, align);
    name_strides(*declared[index], tensor, plan.values);
    if (is_empty(tensor)) continue;
    if (!tensor.address) refuse(tensor.name, " is a null pointer.");
    if (tensor.address % align) refuse(tensor.name, " must be aligned to ", align, " bytes.");
    for (std::size_t earlier = 0; earlier < index; ++earlier) {
      const Tensor& other = plan.tensors[earlier];
      bool written = (*declared[index])["access"].word() != "in" || (*declared[earlier])["access"].word() != "in";
      bool in_place = may_replace(*declared[index], other) || may_replace(*declared[earlier], tensor);
      if (written && !(in_place && same_elements(other, tensor)) && share_bytes(other, tensor))
        refuse(other.name, " and ", tensor.name, " overlap, and the kernel writes to one of them.",
               in_place ? " To be in place, they need the same address and strides." : "");
    }
  }
}

// Gives the offset of so many more bytes of the workspace.
Int reserve(Plan& plan, Wide bytes) { return std::exchange(plan.workspace_bytes, narrow(plan.workspace_bytes + round_up(bytes + 1, 256))); }

void add_temporary(const Json& declared, Plan& plan) {
  Ints shape = evaluate_all(declared.list("shape"), plan.values);
  const std::string &name = declared["name"].word(), &dtype = declared["dtype"].word();
  Int bytes = element_bytes(dtype);
  for (Int extent : shape)
    if ((bytes = narrow(Wide(bytes) * extent)) < 0) refuse("its workspace ", name, " cannot have shape ", show(shape), ".");
  Int offset = reserve(plan, bytes);
  plan.tensors.push_back({name, dtype, std::uintptr_t(offset), shape, dense_strides(shape), element_bytes(dtype)});
  name_strides(declared, plan.tensors.back(), plan.values);
  if (declared.number("zeroed", 0) && bytes) plan.zeroed.emplace_back(offset, bytes);
}

Argument pass(const Json& passed, const Plan& plan) {
  if (passed["kind"].word() == "scalar") {
    const Json& value = passed["value"];
    Text dtype = passed["dtype"].word(), what = value.kind == Json::string ? Text(value.text) : "an argument";
    if (dtype != "f32") return {dtype == "i32" ? 4 : 8, std::uint64_t(fitted(evaluate(value, plan.values), dtype, what))};
    auto found = plan.floats.find(value.word());
    if (found == plan.floats.end()) refuse("there is no scalar ", quote(value.text), ".");
    return {4, std::bit_cast<std::uint32_t>(found->second)};
  }
  const Tensor* tensor = wavesmith::find(plan.tensors, passed["name"].word());
  Ints box = evaluate_all(passed.list("box"), {});
  if (!tensor || box.size() > 5 || (!box.empty() && box.size() != tensor->shape.size()))
    refuse("a launch passes the tensor ", quote(passed["name"].text), " in a way that cannot be.");
  return {8, 0, int(tensor - plan.tensors.data()), box, passed.number("swizzle", 0)};
}

void add_launch(const Json& recipe, Plan& plan, const Arch& arch, bool amd) {
  Ints grid = evaluate_all(recipe.list("grid"), plan.values), block = evaluate_all(recipe.list("block"), {});
  if (grid.size() != 3 || block.size() != 3) refuse("a block and a grid have three extents.");
  Launch launch{recipe["symbol"].word(), {}, {}, unsigned(recipe.number("dynamic_lds", 0)), {}};
  for (const Json& passed : recipe.list("args")) launch.arguments.push_back(pass(passed, plan));
  if (std::count(grid.begin(), grid.end(), 0)) return;
  for (int axis = 0; axis < 3; ++axis) {
    // AMD's dispatch packet counts threads, in 32 bits.
    Int limit = std::min<Int>(arch.grid_limits[axis], amd ? UINT32_MAX / std::max<Int>(block[axis], 1) : INT64_MAX);
    if (grid[axis] < 0 || grid[axis] > limit) refuse("these sizes need a grid of ", show(grid), ", which is too large.");
    launch.grid[axis] = grid[axis], launch.block[axis] = block[axis];
  }
  plan.launches.push_back(std::move(launch));
}

// The checks that depend on how far strides reach. It starts afresh from the caller's tensors.
void finish(const Json& manifest, Plan& plan, bool amd) {
  const Arch* arch = wavesmith::find(ARCHS, manifest["arch"].word());
  if (!arch) refuse("this Wavesmith has no arch ", quote(manifest["arch"].text), ". Upgrade it.");
  plan.tensors.resize(plan.given), plan.zeroed.clear(), plan.launches.clear(), plan.workspace_bytes = 0;
  for (const Json& constraint : manifest.list("constraints"))
    if (!evaluate(constraint["holds"], plan.values)) refuse(constraint["says"].word());
  for (const Json& temporary : manifest.list("workspace")) add_temporary(temporary, plan);
  for (const Json& recipe : manifest.list("launches")) add_launch(recipe, plan, *arch, amd);
}

// How each tensor that spans 2 GiB would be packed, in the tightest strides that the kernel takes.
std::vector<Packing> far_strided(const Json& manifest, const Plan& plan) {
  std::vector<Packing> far;
  auto declared = arguments(manifest, "tensor");
  for (std::size_t index = 0; index < declared.size(); ++index) {
    const Tensor& given = plan.tensors[index];
    if (span(given) < far_bytes) continue;
    Tensor packed = given;
    Int step = alignment(*declared[index], given) / given.element_bytes, dense = declared[index]->number("dense", 1);
    Wide reach = 1;
    for (std::size_t axis = given.shape.size(); axis--; --dense)
      reach = Wide(packed.strides[axis] = narrow(dense > 0 ? reach : round_up(reach, step))) * given.shape[axis];
    if (span(packed) < span(given)) far.push_back({index, (*declared[index])["access"].word() != "in", given, packed});
  }
  return far;
}

std::optional<Plan> with_packed(const Json& manifest, Plan plan, const std::vector<Packing>& packings, bool amd) try {
  auto declared = arguments(manifest, "tensor");
  for (const Packing& each : plan.packings = packings) {
    Tensor& tensor = plan.tensors[each.index] = each.packed;
    settle_strides(*declared[each.index], tensor, alignment(*declared[each.index], tensor));
    name_strides(*declared[each.index], tensor, plan.values);
  }
  finish(manifest, plan, amd);
  for (Packing& each : plan.packings) each.packed.address = reserve(plan, span(each.packed));
  return plan;
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace

Int evaluate(const Json& expression, const Values& values) {
  if (expression.kind == Json::integer) return expression.whole;
  if (expression.kind == Json::string) {
    auto found = values.find(expression.text);
    if (found == values.end()) refuse("it needs a value for ", escape(expression.text), ".");
    return found->second;
  }
  if (expression.items.size() != 3) refuse("an expression is malformed.");
  Text op = expression.items[0].word();
  Wide a = evaluate(expression.items[1], values);
  if (op == (a ? "or" : "and")) return a != 0;
  Wide b = evaluate(expression.items[2], values);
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

Plan match(const Json& manifest, const wavesmith_call& call, Int units) {
  auto declared = arguments(manifest, "tensor");
  if (declared.size() != call.tensor_count) refuse("it takes ", declared.size(), " tensors, and was given ", call.tensor_count, ".");
  Plan plan;
  plan.given = declared.size();
  plan.values["device.units"] = units;
  take_scalars(manifest, call, plan);
  std::vector<Ints> flat;  // The shapes that the kernel sees.
  for (const wavesmith_tensor* given = call.tensors; const Json* tensor : declared) {
    const std::string &name = (*tensor)["name"].word(), &dtype = (*tensor)["dtype"].word();
    const auto& extents = tensor->list("shape");
    if (!given->dtype || given->dtype != dtype) refuse(name, " is ", escape(given->dtype ? given->dtype : "untyped"), ", and must be ", dtype, ".");
    bool leading = tensor->number("leading", 0);
    if (leading && extents.empty()) refuse("a tensor with no dimensions cannot be 'leading'.");
    if ((leading ? given->rank + 1 < extents.size() || given->rank > most_dimensions : given->rank != extents.size()) || (given->rank && !given->shape))
      refuse(name, " must have a shape of rank ", extents.size(), ".");
    Ints shape(given->shape, given->shape + given->rank);
    for (Int extent : shape)
      if (extent < 0) refuse(name, " has shape ", show(shape), ", and no extent may be negative.");
    flat.push_back(leading ? flattened(declared, plan, shape) : shape);
    for (std::size_t axis = 0; axis < extents.size(); ++axis)
      if (extents[axis].kind == Json::string) plan.values.try_emplace(extents[axis].text, flat.back()[axis]);
    Ints strides = given->strides ? Ints(given->strides, given->strides + given->rank) : dense_strides(shape);
    plan.tensors.push_back({name, dtype, reinterpret_cast<std::uintptr_t>(given->data), shape, strides, element_bytes(dtype)});
    ++given;
  }
  for (const Json* size : arguments(manifest, "size")) evaluate((*size)["name"], plan.values);
  for (std::size_t index = 0; index < flat.size(); ++index)
    if (Ints want = evaluate_all(declared[index]->list("shape"), plan.values); want != flat[index])
      refuse(plan.tensors[index].name, " has shape ", show(plan.tensors[index].shape), ", and must be ", show(want), ".");
  return plan;
}

void bind(const Json& manifest, Plan& plan, bool amd) {
  for (const Json* size : arguments(manifest, "size")) {
    const Json& name = (*size)["name"];
    Int value = evaluate(name, plan.values), multiple = positive(*size, "multiple");
    Int least = size->number("minimum", 0), most = size->number("maximum", INT32_MAX);
    if (value < least || value > most) refuse(name.text, " is ", value, ", and must be from ", least, " to ", most, ".");
    if (value % multiple) refuse(name.text, " is ", value, ", and must be a multiple of ", multiple, ".");
  }
  check_tensors(manifest, plan);
  try {
    finish(manifest, plan, amd);
  } catch (const Error&) {
    const std::vector<Packing> far = far_strided(manifest, plan);
    std::optional<Plan> packed = far.empty() ? std::nullopt : with_packed(manifest, plan, far, amd);
    if (!packed) throw;
    // Copies are slow, so only those that the kernel needs are kept.
    for (const Packing& spared : far) {
      std::vector<Packing> fewer = packed->packings;
      std::erase_if(fewer, [&](const Packing& each) { return each.index == spared.index; });
      if (auto other = with_packed(manifest, plan, fewer, amd)) packed = std::move(other);
    }
    plan = std::move(*packed);
  }
}

}  // namespace wavesmith::launch
