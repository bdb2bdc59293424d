#include "tracker.hpp"

#include "bindings/bindings.hpp"

namespace yolo_edge {
namespace {

// Each sighting's index, id and class as (3, N); its smoothed and first box as (2, N, 4); and the
// ids that have ended. The GIL is kept, so that calls from several threads take turns.
py::tuple update(Tracker& tracker, const Dense<float>& boxes, const Dense<float>& scores,
                 const Dense<int32_t>& class_ids, double seconds, float confidence) {
  const TrackerUpdate result =
      tracker.update(to_candidates(boxes, scores, &class_ids), seconds, confidence);
  const auto count = py::ssize_t(result.sightings.size());
  py::array_t<int64_t> integers({py::ssize_t(3), count});
  py::array_t<float> corners({py::ssize_t(2), count, py::ssize_t(4)});
  int64_t* integer = integers.mutable_data();
  float* corner = corners.mutable_data();
  for (py::ssize_t at = 0; at < count; ++at) {
    const Sighting& sighting = result.sightings[at];
    integer[at] = sighting.index;
    integer[count + at] = sighting.id;
    integer[2 * count + at] = sighting.class_id;
    write_box(sighting.smoothed, corner + 4 * at);
    write_box(sighting.first, corner + 4 * (count + at));
  }
  return py::make_tuple(integers, corners, result.ended);
}

}  // namespace

void bind_tracker(py::module_& module) {
  py::class_<Tracker>(module, "Tracker")
      .def(py::init<double>())
      .def("update", &update)
      .def("end_all", &Tracker::end_all)
      .def("size", &Tracker::size);
}

}  // namespace yolo_edge
