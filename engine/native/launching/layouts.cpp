// What follows from tensors' strides alone. It takes the steps of engine/wavesmith/runtime: overlap.py,
// strides.py and packing.py.
#include <utility>

#include "launch.hpp"

namespace wavesmith::launch {
namespace {

// A stride in bytes, and how often it can be taken.
using Steps = std::vector<std::pair<Wide, Wide>>;

constexpr int most_tries = 4096;

// The bytes of an element count as a dimension.
Steps steps_of(const Tensor& tensor) {
  Steps steps{{1, tensor.element_bytes - 1}};
  for (std::size_t axis = 0; axis < tensor.shape.size(); ++axis)
    steps.emplace_back(Wide(tensor.strides[axis]) * tensor.element_bytes, tensor.shape[axis] - 1);
  std::erase_if(steps, [](auto each) { return !each.first || !each.second; });
  std::sort(steps.begin(), steps.end());
  return steps;
}

// The contiguous bytes that it begins with.
Wide first_run(const Tensor& tensor) {
  Wide run = 1;
  for (auto [step, most] : steps_of(tensor))
    if (step == run) run *= most + 1;
  return run;
}

Wide greatest_divisor(Wide a, Wide b) { return b ? greatest_divisor(b, a % b) : a; }

// Whether the first `count` steps can make up `length`.
bool makes(const Steps& steps, Wide length, std::size_t count, int& tries) {
  if (!count) return !length;
  auto [step, most] = steps[count - 1];
  Wide reach = 0, divisor = step;
  for (std::size_t index = 0; index + 1 < count; ++index)
    reach += steps[index].first * steps[index].second, divisor = greatest_divisor(divisor, steps[index].first);
  if (length < 0 || length % divisor) return false;
  for (Wide taken = length > reach ? (length - reach + step - 1) / step : 0; taken <= std::min(length / step, most) && --tries >= 0; ++taken)
    if (makes(steps, length - taken * step, count - 1, tries)) return true;
  return false;
}

}  // namespace

bool is_empty(const Tensor& tensor) { return std::count(tensor.shape.begin(), tensor.shape.end(), 0); }

Wide span(const Tensor& tensor) {
  Wide last = 0;
  for (std::size_t axis = 0; axis < tensor.shape.size(); ++axis) last += Wide(tensor.strides[axis]) * (tensor.shape[axis] - 1);
  return is_empty(tensor) ? 0 : (last + 1) * tensor.element_bytes;
}

void merge_leading(Tensor& tensor, std::size_t count) {
  Ints shape, strides;
  for (std::size_t axis = 0; axis < tensor.shape.size(); ++axis) {
    Int extent = tensor.shape[axis], stride = tensor.strides[axis];
    if (axis < count && !shape.empty() && (strides.back() == Wide(stride) * extent || is_empty(tensor)))
      shape.back() *= extent, strides.back() = stride;
    else if (axis >= count || extent != 1) shape.push_back(extent), strides.push_back(stride);
  }
  tensor.shape = shape, tensor.strides = strides;
}

bool same_elements(const Tensor& first, const Tensor& second) {
  if (first.address != second.address || first.element_bytes != second.element_bytes || first.shape != second.shape) return false;
  for (std::size_t axis = 0; axis < first.shape.size(); ++axis)
    if (first.shape[axis] != 1 && first.strides[axis] != second.strides[axis]) return false;
  return true;
}

bool share_bytes(const Tensor& first, const Tensor& second) {
  Wide distance = Wide(second.address) - Wide(first.address);
  if (is_empty(first) || is_empty(second) || distance >= span(first) || -distance >= span(second)) return false;
  if (-first_run(second) < distance && distance < first_run(first)) return true;
  // With the second's indices counted from its end, a shared byte is a sum of steps that makes up a known length.
  Steps both = steps_of(first), steps;
  for (auto each : steps_of(second)) both.push_back(each);
  std::sort(both.begin(), both.end());
  for (auto [step, most] : both)
    if (!steps.empty() && step % steps.back().first == 0 && step / steps.back().first <= steps.back().second + 1)
      steps.back().second += step / steps.back().first * most;
    else steps.emplace_back(step, most);
  int tries = most_tries;
  return makes(steps, distance + span(second) - 1, steps.size(), tries);
}

std::vector<Copy> copies(const Tensor& given, const Tensor& packed) {
  using Axis = std::array<Wide, 3>;  // Its extent, and its pitch in each tensor.
  std::vector<Axis> axes;
  Wide width = given.element_bytes;
  for (std::size_t axis = given.shape.size(); axis--;) {
    Wide extent = given.shape[axis], far = Wide(given.strides[axis]) * given.element_bytes, near = Wide(packed.strides[axis]) * given.element_bytes;
    if (extent == 1) continue;
    if (axes.empty() && far == width && near == width) width *= extent;
    else if (!axes.empty() && far == axes.back()[0] * axes.back()[1] && near == axes.back()[0] * axes.back()[2]) axes.back()[0] *= extent;
    else axes.push_back({extent, far, near});
  }
  // One copy takes the longest axis whose pitches the driver allows.
  Axis longest{1, width, width};
  for (const Axis& axis : axes)
    if (width <= axis[1] && axis[1] < far_bytes && axis[2] < far_bytes) longest = std::max(longest, axis);
  std::erase(axes, longest);
  auto size = [](Wide value) { return std::size_t(value); };
  std::vector<Copy> all{{packed.address, size(longest[2]), given.address, size(longest[1]), size(width), size(longest[0])}};
  for (auto [extent, far, near] : axes)
    for (Copy copy : std::exchange(all, {}))
      for (Wide step = 0; step < extent; ++step, copy.target += size(near), copy.source += size(far)) all.push_back(copy);
  return all;
}

}  // namespace wavesmith::launch
