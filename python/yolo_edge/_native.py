"""Stands in for the compiled kernels where they have not been built. Python prefers the build."""

raise ImportError("yolo_edge's C++ kernels are not built: run `pip install .` in its clone")
