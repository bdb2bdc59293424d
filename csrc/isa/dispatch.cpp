#include "isa/dispatch.hpp"

#include <atomic>
#include <stdexcept>

namespace yolo_edge {

namespace scalar {
extern const Kernels kernels;
}
namespace avx2 {
extern const Kernels kernels;
}
namespace avx512 {
extern const Kernels kernels;
}
namespace neon {
extern const Kernels kernels;
}

namespace {

std::vector<const Kernels*> detect() {
  std::vector<const Kernels*> found;
#ifdef YOLO_EDGE_HAS_avx512
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512vbmi")) {
    found.push_back(&avx512::kernels);
  }
#endif
#ifdef YOLO_EDGE_HAS_avx2
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
    found.push_back(&avx2::kernels);
  }
#endif
#ifdef YOLO_EDGE_HAS_neon
  found.push_back(&neon::kernels);
#endif
  found.push_back(&scalar::kernels);
  return found;
}

std::atomic<const Kernels*>& active() {
  static std::atomic<const Kernels*> table{supported_kernels().front()};
  return table;
}

}  // namespace

const std::vector<const Kernels*>& supported_kernels() {
  static const std::vector<const Kernels*> tables = detect();
  return tables;
}

const Kernels& active_kernels() { return *active().load(); }

void use_kernels(const std::string& name) {
  std::string names;
  for (const Kernels* table : supported_kernels()) {
    if (name == table->name) return active().store(table);
    names += (names.empty() ? "" : ", ") + std::string(table->name);
  }
  throw std::invalid_argument("instruction set '" + name +
                              "' is not available on this processor; choose from " + names);
}

}  // namespace yolo_edge
