// Chooses among the compiled instruction sets at run time.
#pragma once

#include <string>
#include <vector>

#include "isa/kernels.hpp"

namespace yolo_edge {

// The tables that this processor can run, fastest first. The last is the scalar reference.
const std::vector<const Kernels*>& supported_kernels();

// The table in use: the fastest, unless use_kernels chose another.
const Kernels& active_kernels();

// Throws std::invalid_argument if this processor cannot run `name`.
void use_kernels(const std::string& name);

}  // namespace yolo_edge
