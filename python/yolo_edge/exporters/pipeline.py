"""`export`: rewrite, quantise, write, check, and only then name the file."""

import shutil
import statistics
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from yolo_edge import checks, files
from yolo_edge.errors import AccuracyError, blame
from yolo_edge.exporters.checking.report import ExportReport
from yolo_edge.exporters.checking.verification import compare
from yolo_edge.exporters.formats import FORMATS, Format
from yolo_edge.exporters.graph.nodes import Array
from yolo_edge.exporters.naming import output_path
from yolo_edge.exporters.options import ExportOptions
from yolo_edge.exporters.quantization.calibration_data import CalibrationData, gather
from yolo_edge.exporters.quantization.quantizer import quantize
from yolo_edge.exporters.sources import open_source
from yolo_edge.models.loading import ModelSource
from yolo_edge.ops.sizes import Size
from yolo_edge.pictures import as_frame
from yolo_edge.runtime import backends, probe
from yolo_edge.runtime.detector import Detector
from yolo_edge.terminal import say

_ADVICE = {
    "int8": "give more images like those the model will see, with its objects, or export in fp16",
    "fp16": "export in fp32: the model's values may be beyond the range of fp16",
    "fp32": "check that the model's layers were not changed after it was made",
}


def export(model: ModelSource, format: str, **options: Any) -> Path:
    """Writes "tflite", "openvino", "onnx" or "tensorrt"; `options` are `ExportOptions`' fields.

    `model` is a checkpoint, a published name, a model in memory, or a float ONNX file.

    The file is reopened and compared with the model before it takes its name. If it falls short,
    `AccuracyError` is raised and an earlier file of that name stays. The report goes to stderr.
    """
    report = export_with_report(model, format, **options)
    say(str(report))
    return report.path


def export_with_report(model: ModelSource, format: str, **options: Any) -> ExportReport:
    """As `export`, but returns the report instead of printing it."""
    kind = FORMATS[checks.one_of("the format", format, FORMATS)]
    settings = checks.build(ExportOptions, options)
    # Both imports come first, so that a missing package is named before any work is done.
    write = import_module(f"{__package__}.writers.{kind.writer}").write
    import_module(f"{backends.__name__}.{kind.checked_on}")
    source = open_source(model, settings.classes)
    size = settings.size(source.size, source.size_step)
    choose_path = partial(output_path, source.name, source.digest, format, size, settings)
    path = choose_path()
    files.check_writable(path)
    with blame("cannot write a trial file", OSError), TemporaryDirectory() as folder:
        reference = source.reference(size, Path(folder))
        data = gather(settings, reference, size)
        deployment = source.deploy(kind, size, settings.precision, settings.layout)
        if settings.precision == "int8":
            deployment = quantize(deployment, data.calibration)
        trial = Path(folder) / "trial" / path.name
        trial.parent.mkdir()
        write(deployment, trial)
        latency, samples = _try_out(trial, kind, size, data, settings)
        manifest = replace(deployment.manifest, probe=samples, source=source.digest)
        write(replace(deployment, manifest=manifest), trial)
        comparison = compare(reference, trial, kind.checked_on, data, settings)
        if comparison.failure and not settings.accepts_any_file:
            raise AccuracyError(
                f"{path} was not written: {comparison.failure}. To fix it, "
                f"{_ADVICE[settings.precision]}"
            )
        path = choose_path()  # another export may have taken the name by now
        with files.staged(path) as stand_in:
            for part in trial.parent.iterdir():
                shutil.copyfile(part, stand_in.with_suffix(part.suffix))
        size_bytes = sum(part.stat().st_size for part in trial.parent.iterdir())
    return ExportReport(
        path=path,
        size_bytes=size_bytes,
        imgsz=size,
        layout=manifest.layout,
        input_layout=manifest.input_layout,
        latency=latency,
        backend=kind.checked_on,
        confidence=settings.confidence,
        calibration_images=len(data.calibration),
        separate_images=data.separate,
        comparison=comparison,
        license=manifest.license,
    )


def _try_out(
    path: Path, kind: Format, size: Size, data: CalibrationData, options: ExportOptions
) -> tuple[float, tuple[Array, ...]]:
    """The file's latency, and its outputs for the probe."""
    detector = Detector(path, backend=kind.checked_on, confidence=options.confidence)
    samples = probe.sample_outputs(detector.network)
    if not all(np.isfinite(sample).all() for sample in samples):
        raise AccuracyError(
            f"the exported model gives NaN or infinity. To fix it, {_ADVICE[options.precision]}"
        )
    frame = as_frame(data.check[0]) if data.check else probe.probe_frame(size)
    return statistics.median(sum(detector.timed(frame)[1]) for _ in range(9)), samples
