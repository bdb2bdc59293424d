"""Reads what `torch.save` wrote, without importing or calling anything that the file names.

Every class and function in the pickle becomes a `Record`, which only keeps what it was given.
"""

import io
import math
import pickle
import pickletools
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

import torch

from yolo_edge import limits
from yolo_edge.errors import YoloEdgeError

_ZIP_MAGIC = b"PK\x03\x04"
_LEGACY_MAGIC = pickle.dumps(0x1950A86A20F9469CFC6C, 2)  # before PyTorch 1.6
_DTYPES = {
    "HalfStorage": torch.float16,
    "BFloat16Storage": torch.bfloat16,
    "FloatStorage": torch.float32,
    "DoubleStorage": torch.float64,
    "LongStorage": torch.int64,
    "IntStorage": torch.int32,
    "ByteStorage": torch.uint8,
    "BoolStorage": torch.bool,
}


class Record:
    """An object or a call in the pickle. `module` and `kind` are the names it was saved under."""

    module = kind = ""
    arguments: tuple[Any, ...] = ()
    state: Any = None

    def __init__(self, *arguments: Any) -> None:
        self.arguments = arguments

    def __setstate__(self, state: Any) -> None:
        self.state = state

    def __setitem__(self, key: Any, value: Any) -> None:
        """The contents of foreign containers are never needed."""

    def append(self, item: Any) -> None:
        """As `__setitem__`."""

    def get(self, name: str, default: Any = None) -> Any:
        """An attribute, submodule, parameter or buffer of a saved `nn.Module`."""
        state = self.state if isinstance(self.state, dict) else {}
        for table in (state, *(state.get(key) for key in ("_modules", "_parameters", "_buffers"))):
            if isinstance(table, dict) and name in table:
                return table[name]
        return default

    def children(self) -> list["Record"]:
        return [child for child in self.get("_modules", {}).values() if child is not None]


class _Unpickler(pickle.Unpickler):
    def __init__(self, pickled: bytes, storages: dict[str, tuple[torch.dtype, int]]) -> None:
        super().__init__(io.BytesIO(pickled), encoding="latin1")
        self._storages = storages

    def find_class(self, module: str, name: str) -> type:
        # New classes each time, because a pickle can also set attributes on a class.
        if (module, name) == ("collections", "OrderedDict"):
            return type("Table", (dict,), {"__init__": lambda self, *pairs: None})
        return type("Record", (Record,), {"module": module, "kind": name})

    def persistent_load(self, reference: Any) -> Any:
        if reference[0] == "module":  # the legacy format attaches source code to classes
            return reference[1]
        _, storage, key, _, count = reference[:5]
        self._storages[key] = _DTYPES[storage.kind], count
        return key


class SavedFile:
    """`content` is the unpickled object; `tensor` reads one of its tensors."""

    def __init__(self, file: IO[bytes]) -> None:
        self._storages: dict[str, tuple[torch.dtype, int]] = {}
        self._loaded: dict[str, torch.Tensor] = {}
        is_zip = file.read(len(_ZIP_MAGIC)) == _ZIP_MAGIC
        file.seek(0)
        self._read: Callable[[str], bytes]
        self.content = self._open_zip(file) if is_zip else self._open_legacy(file)

    def tensor(self, record: Record) -> torch.Tensor:
        if record.kind.startswith("_rebuild_parameter"):
            record = record.arguments[0]
        key, offset, shape, strides = record.arguments[:4]
        if key not in self._loaded:
            data = bytearray(self._read(key))
            self._loaded[key] = torch.frombuffer(data, dtype=self._storages[key][0])
        if math.prod(int(side) for side in shape) > len(self._loaded[key]):
            raise YoloEdgeError("a tensor is larger than its data: the file is damaged")
        return self._loaded[key].as_strided(shape, strides, offset)

    def _open_zip(self, file: IO[bytes]) -> Any:
        try:
            archive = zipfile.ZipFile(file)
        except zipfile.BadZipFile:
            raise YoloEdgeError("the file is truncated; download or copy it again") from None
        unpacked = sum(entry.file_size for entry in archive.infolist())
        limits.check("the unpacked file", unpacked, limits.MODEL_BYTES, "bytes")
        pickles = [name for name in archive.namelist() if name.endswith("/data.pkl")]
        if not pickles:
            raise YoloEdgeError("this zip file is not a PyTorch checkpoint")
        folder = pickles[0].removesuffix("data.pkl")
        if folder + "constants.pkl" in archive.namelist():
            raise YoloEdgeError("this is TorchScript; give the .pt file that training wrote")
        limits.check(
            "its pickle", archive.getinfo(pickles[0]).file_size, limits.PICKLE_BYTES, "bytes"
        )
        self._read = lambda key: archive.read(f"{folder}data/{key}")
        return self._unpickle(io.BytesIO(archive.read(pickles[0])))

    def _open_legacy(self, file: IO[bytes]) -> Any:
        pickles = io.BytesIO(file.read(limits.PICKLE_BYTES))
        _magic, _version, _system, content, keys = (self._unpickle(pickles) for _ in range(5))
        spans, position = {}, pickles.tell()
        for key in keys:
            dtype, count = self._storages[key]
            spans[key] = position + 8, int(count) * dtype.itemsize
            position = sum(spans[key])
        if position > file.seek(0, io.SEEK_END):
            raise YoloEdgeError("the file is truncated; download or copy it again")

        def read(key: str) -> bytes:
            file.seek(spans[key][0])
            return file.read(spans[key][1])

        self._read = read
        return content

    def _unpickle(self, stream: io.BytesIO) -> Any:
        # A dry run finds the end, and refuses what would make the unpickler allocate without bound
        # or take a class from copyreg's table instead of from find_class.
        start = stream.tell()
        for count, (opcode, argument, _) in enumerate(pickletools.genops(stream)):
            if opcode.name.startswith("EXT") or (opcode.name.endswith("PUT") and argument > count):  # type: ignore[operator]
                raise YoloEdgeError("its pickle is damaged")
        return _Unpickler(stream.getvalue()[start : stream.tell()], self._storages).load()


def is_torch_file(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_LEGACY_MAGIC)).startswith((_ZIP_MAGIC, _LEGACY_MAGIC))
