#include "change.hpp"

#include "bindings/bindings.hpp"

namespace yolo_edge {
namespace {

// It takes microseconds, less than handing the GIL over and back would.
bool compare(const Dense<uint8_t>& before, const Dense<uint8_t>& after) {
  require(before.ndim() == 3 && after.ndim() == 3 && before.shape(2) == 3 &&
              std::equal(before.shape(), before.shape() + 3, after.shape()) &&
              before.size() <= INT32_MAX,
          "the pictures to compare must both have the shape (H, W, 3)");
  return has_changed(before.data(), after.data(), int(before.shape(0)), int(before.shape(1)));
}

}  // namespace

void bind_change(py::module_& module) { module.def("has_changed", &compare); }

}  // namespace yolo_edge
