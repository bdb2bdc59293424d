// The assignment problem on a sparse graph, where rows and columns may stay unmatched.
#pragma once

#include <vector>

namespace yolo_edge {

struct Pairing {
  int row, column;
  double gain;  // positive
};

// The column of each row, or -1, such that the gains sum to the most that is possible.
// `pairings` are in order of row.
std::vector<int> assign(int rows, int columns, const std::vector<Pairing>& pairings);

}  // namespace yolo_edge
