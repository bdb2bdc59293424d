"""From a torch model to one self-describing file that has proved its accuracy."""

from yolo_edge.extras import needs

with needs("torch"):
    import torch  # noqa: F401

from yolo_edge.exporters.checking.report import ExportReport
from yolo_edge.exporters.options import ExportOptions
from yolo_edge.exporters.pipeline import export, export_with_report

__all__ = ["ExportOptions", "ExportReport", "export", "export_with_report"]
