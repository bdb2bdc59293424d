// Shortest augmenting paths with potentials (Jonker and Volgenant, 1987). Each search visits only
// the rows that compete with the new one, so separate groups of objects cost nothing together.
#include "assignment.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <numeric>

namespace yolo_edge {
namespace {

constexpr double kUnreached = std::numeric_limits<double>::infinity();

// A pairing costs minus its gain. Row r also has a column of its own, `columns + r`, which costs
// nothing and stands for staying unmatched.
class Solver {
 public:
  Solver(int rows, int columns, const std::vector<Pairing>& pairings)
      : columns_(columns),
        pairings_(pairings),
        first_pairing_(rows + 1),
        column_of_(rows, -1),
        row_potential_(rows),
        states_(columns + rows) {
    for (const Pairing& pairing : pairings) ++first_pairing_[pairing.row + 1];
    std::partial_sum(first_pairing_.begin(), first_pairing_.end(), first_pairing_.begin());
  }

  void add(int row) {
    const int free_column = search(row);
    update_potentials(row, states_[free_column].distance);
    for (int column = free_column; column >= 0;) {
      const int taker = states_[column].reached_from;
      states_[column].row = taker;
      std::swap(column, column_of_[taker]);
    }
  }

  int column_of(int row) const { return column_of_[row] < columns_ ? column_of_[row] : -1; }

 private:
  struct Column {
    int row = -1, reached_from = -1;
    double potential = 0, distance = kUnreached;
    bool is_settled = false;
  };

  // Dijkstra's search for the nearest column without a row.
  int search(int start) {
    reach_from(start, 0);
    while (true) {
      std::pop_heap(frontier_.begin(), frontier_.end(), std::greater<>());
      const int column = frontier_.back().second;
      frontier_.pop_back();
      Column& state = states_[column];
      if (state.is_settled) continue;
      if (state.row < 0) return column;
      state.is_settled = true;
      reach_from(state.row, state.distance);
    }
  }

  void reach_from(int row, double distance) {
    const double base = distance - row_potential_[row];
    for (int at = first_pairing_[row]; at < first_pairing_[row + 1]; ++at) {
      reach(pairings_[at].column, row, base - pairings_[at].gain);
    }
    reach(columns_ + row, row, base);
  }

  void reach(int column, int row, double cost) {
    Column& state = states_[column];
    const double distance = cost - state.potential;
    if (state.is_settled || distance >= state.distance) return;
    if (state.distance == kUnreached) reached_.push_back(column);
    state.distance = distance;
    state.reached_from = row;
    frontier_.emplace_back(distance, column);
    std::push_heap(frontier_.begin(), frontier_.end(), std::greater<>());
  }

  // Keeps every reduced cost at or above zero, and clears what the search left behind.
  void update_potentials(int start, double path_length) {
    row_potential_[start] += path_length;
    for (const int column : reached_) {
      Column& state = states_[column];
      if (state.is_settled) {
        row_potential_[state.row] += path_length - state.distance;
        state.potential -= path_length - state.distance;
      }
      state.distance = kUnreached;
      state.is_settled = false;
    }
    reached_.clear();
    frontier_.clear();
  }

  const int columns_;
  const std::vector<Pairing>& pairings_;
  std::vector<int> first_pairing_, column_of_, reached_;
  std::vector<double> row_potential_;
  std::vector<Column> states_;
  std::vector<std::pair<double, int>> frontier_;
};

}  // namespace

std::vector<int> assign(int rows, int columns, const std::vector<Pairing>& pairings) {
  Solver solver(rows, columns, pairings);
  for (int row = 0; row < rows; ++row) solver.add(row);
  std::vector<int> result(rows);
  for (int row = 0; row < rows; ++row) result[row] = solver.column_of(row);
  return result;
}

}  // namespace yolo_edge
