"""Image files. Every reader in the project goes through here, so all apply one EXIF rule."""

import os
import struct
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image as Pillow
from PIL import UnidentifiedImageError

from yolo_edge import depth, files, limits
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.extras import needs

with needs("cv2"):
    import cv2

_JPEG_SUFFIXES = (".jpg", ".jpeg", ".jfif", ".mpo")
SUFFIXES = (*_JPEG_SUFFIXES, ".png", ".bmp", ".webp", ".tif", ".tiff", ".ppm", ".pgm")
_FORMATS = ("JPEG", "PNG", "BMP", "WEBP", "TIFF", "PPM")
JPEG_REDUCTIONS = {
    1: cv2.IMREAD_COLOR,
    2: cv2.IMREAD_REDUCED_COLOR_2,
    4: cv2.IMREAD_REDUCED_COLOR_4,
    8: cv2.IMREAD_REDUCED_COLOR_8,
}
_JPEG_SCAN, _JPEG_END = b"\xff\xda", b"\xff\xd9"
_TIFF_STARTS = (b"II*\0", b"MM\0*")
_TIFF_BITS, _TIFF_SAMPLE_FORMAT = 258, 339
_SAMPLE_FORMATS = {2: "signed", 3: "floating-point"}
# Formats that phones and browsers save, by the four bytes from the eighth on.
_UNREAD_FORMATS = {
    **dict.fromkeys((b"heic", b"heix", b"heim", b"heis", b"mif1"), "HEIC"),
    b"avif": "AVIF",
    b"crx ": "Canon raw",
    b"\r\n\x87\n": "JPEG XL or JPEG 2000",
}
_ORIENTATION, _TIFF_WIDTH, _TIFF_HEIGHT = 274, 256, 257
# For each EXIF orientation: whether to transpose, and then the axes to mirror.
UPRIGHT = {
    2: (False, (1,)),
    3: (False, (0, 1)),
    4: (False, (0,)),
    5: (True, ()),
    6: (True, (1,)),
    7: (True, (0, 1)),
    8: (True, (0,)),
}


class Header(NamedTuple):
    """The size is that of the upright picture, as a viewer shows it."""

    height: int
    width: int
    orientation: int
    format: str


def is_image_name(name: str) -> bool:
    """Hidden files, such as the `._` companions that macOS writes, are not images."""
    return name.lower().endswith(SUFFIXES) and not name.startswith(".")


def list_files(folder: Path, on_error: Callable[[OSError], object] | None = None) -> list[str]:
    """Every file at any depth under `folder`, hidden ones aside, in name order.

    `on_error` is told of each folder that cannot be read.
    """
    found: list[str] = []
    seen = set()
    for parent, folders, names in os.walk(folder, onerror=on_error, followlinks=True):
        real = os.path.realpath(parent)
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        if real in seen:
            folders.clear()
            continue
        seen.add(real)
        found += [parent + os.sep + name for name in sorted(names) if not name.startswith(".")]
    return found


def among(listing: list[str]) -> list[str]:
    """The files that have an image's suffix."""
    return [file for file in listing if file.lower().endswith(SUFFIXES)]


def list_images(folder: Path) -> list[Path]:
    return list(map(Path, among(list_files(folder))))


def refuse_unread_format(path: Path) -> None:
    """Names the format of a picture that cannot be read, whatever its suffix says."""
    start = files.start_of(path)
    name = _UNREAD_FORMATS.get(start[8:12])
    if name and start[4:8] in (b"ftyp", b"JXL ", b"jP  "):
        raise YoloEdgeError(f"cannot read {path}: {name} is not read; convert it to JPEG or PNG")


def read_header(path: Path, content: bytes | None = None) -> Header:
    """Reads only the start of the file, unless `content` already holds all of it."""
    faults = (OSError, ValueError, SyntaxError, struct.error, Pillow.DecompressionBombError)
    with blame(f"cannot read the image {path}", *faults):
        try:
            image = Pillow.open(path if content is None else BytesIO(content), formats=_FORMATS)
        except UnidentifiedImageError:
            files.refuse_placeholder(path)
            refuse_unread_format(path)
            if files.start_of(path).startswith(_TIFF_STARTS):
                _check_tiff_samples(_tiff_tags(path))
            raise ValueError("it is not a JPEG, PNG, BMP, WebP, TIFF or PPM file") from None
        with image:
            if image.format == "TIFF":
                _check_tiff_samples(image.getexif())
            elif image.mode == "F":
                raise ValueError("its samples are floating-point; save it with 8 or 16 bits")
            (width, height), orientation = _stored_size_and_orientation(image)
    limits.check(path, width * height, limits.IMAGE_PIXELS, "pixels")
    limits.check(path, max(width, height), limits.IMAGE_SIDE, "pixels on its long side")
    if orientation in UPRIGHT and UPRIGHT[orientation][0]:
        width, height = height, width
    return Header(height, width, orientation, image.format or "")


class ImageFile:
    """A file that has been read, but not yet decoded."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._content = files.read_bytes(path, limits.IMAGE_BYTES)
        self.header = read_header(path, self._content)

    def decode(self, reduction: int = 1) -> NDArray[np.uint8]:
        """As `read_image`. A JPEG's sides may be divided by one of `JPEG_REDUCTIONS`."""
        header, content = self.header, self._content
        is_unfinished = header.format == "JPEG" and not content.endswith(_JPEG_END)
        decode = _decode_unfinished_jpeg if is_unfinished else _decode
        image = decode(content, reduction)
        if image is None:
            raise YoloEdgeError(f"cannot read the image {self._path}: it is damaged or cut off")
        if image.dtype == np.uint16:
            image = depth.to_8_bits(image)
        # OpenCV turns a TIFF upright whatever the flags say.
        if header.format != "TIFF":
            image = upright(image, header.orientation)
        return np.ascontiguousarray(image, np.uint8)


def read_image(path: Path) -> NDArray[np.uint8]:
    """Upright BGR uint8 (H, W, 3), from grey, alpha and 16-bit files too."""
    return ImageFile(path).decode()


def encode_image(image: NDArray[np.uint8], suffix: str) -> bytes:
    known = ".jpg" if suffix.lower() in _JPEG_SUFFIXES else suffix
    with blame(f"cannot encode an image as {suffix!r}", cv2.error):
        return cv2.imencode(known, image)[1].tobytes()


def write_image(path: Path, image: NDArray[np.uint8]) -> None:
    files.write(path, encode_image(image, path.suffix))


def upright(image: NDArray[Any], orientation: int) -> NDArray[Any]:
    """The picture as a viewer shows it, given its EXIF orientation."""
    transpose, mirrored = UPRIGHT.get(orientation, (False, ()))
    if transpose:
        image = cv2.transpose(image)
    for axis in mirrored:
        image = cv2.flip(image, axis)
    return image


def _decode(content: bytes, reduction: int) -> NDArray[Any] | None:
    flags = JPEG_REDUCTIONS[reduction] | cv2.IMREAD_ANYDEPTH | cv2.IMREAD_IGNORE_ORIENTATION
    return cv2.imdecode(np.frombuffer(content, np.uint8), flags)


def _decode_unfinished_jpeg(content: bytes, reduction: int) -> NDArray[Any] | None:
    """None if pixels are missing. Left to OpenCV, the answer would depend on its version."""
    if content.rfind(_JPEG_END) > content.rfind(_JPEG_SCAN):  # it ends, and other data follows
        return _decode(content, reduction)
    # A picture that is all there does not depend on what is put after it.
    endings = [filler * 64 + _JPEG_END for filler in (b"\x00", b"\xaa")]
    first, second = (_decode(content + ending, reduction) for ending in endings)
    if first is None or second is None or not np.array_equal(first, second):
        return None
    return first


def _tiff_tags(path: Path) -> dict[int, Any]:
    """Of a TIFF whose pixels Pillow has no mode for."""
    from PIL.TiffImagePlugin import ImageFileDirectory_v2

    with path.open("rb") as file:
        tags = ImageFileDirectory_v2(file.read(8))
        file.seek(tags.next)
        tags.load(file)
        return {tag: tags[tag] for tag in (_TIFF_BITS, _TIFF_SAMPLE_FORMAT) if tag in tags}


def _check_tiff_samples(tags: Any) -> None:
    bits = int(np.max(tags.get(_TIFF_BITS, 1)))
    sample_format = int(np.max(tags.get(_TIFF_SAMPLE_FORMAT, 1)))
    if bits > 16 or sample_format in _SAMPLE_FORMATS:
        kind = _SAMPLE_FORMATS.get(sample_format, "unsigned")
        raise ValueError(
            f"its samples are {bits}-bit {kind} numbers, with no fixed black and white; save it "
            "with unsigned 8- or 16-bit samples"
        )


def _stored_size_and_orientation(image: Pillow.Image) -> tuple[tuple[int, int], int]:
    if image.format == "TIFF":
        tags = image.getexif()
        return (tags[_TIFF_WIDTH], tags[_TIFF_HEIGHT]), tags.get(_ORIENTATION, 1)
    return image.size, exif_orientation(image)


def exif_orientation(image: Pillow.Image) -> int:
    # Not `getexif`, which decodes a whole PNG and also obeys XMP.
    if "exif" not in image.info:
        return 1
    tags = Pillow.Exif()
    try:
        tags.load(image.info["exif"])
        orientation: int = tags.get(_ORIENTATION, 1)
    except (SyntaxError, struct.error):  # viewers show a picture with broken EXIF as it is stored
        return 1
    return orientation
