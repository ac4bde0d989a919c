"""Reading an organiser's picture, and making it the small PNG that the bank keeps."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from risa_desktop.floor.occasion import LOGO_BYTES, LOGO_SIZE
from risa_desktop.refusal import Refused
from risa_desktop.ui.pages.office.logo_svg import png_of_svg

KINDS = "logo.png logo.jpg logo.jpeg logo.svg logo.gif logo.bmp"
MOST_MB = 20
MOST_MEGAPIXELS = 40

_OF_DOTS = ("png", "jpeg", "gif", "bmp", "tiff", "webp", "ico")
_KEPT = Qt.AspectRatioMode.KeepAspectRatio
_SMOOTH = Qt.TransformationMode.SmoothTransformation


def read_logo(path: Path) -> bytes:
    picture, room = _picture_in(path), QSize(*LOGO_SIZE)
    while True:
        fits = picture.size().boundedTo(room) == picture.size()
        # A sliver would be scaled to nothing.
        size = picture.size().scaled(room, _KEPT).expandedTo(QSize(1, 1))
        png = _as_png(picture if fits else picture.scaled(size, mode=_SMOOTH))
        if len(png) <= LOGO_BYTES:
            return png
        room *= 0.8


def _picture_in(path: Path) -> QImage:
    with path.open("rb") as file:
        data = file.read(MOST_MB * 1_000_000 + 1)
    if len(data) > MOST_MB * 1_000_000:
        raise Refused(
            "picture_too_large", "{name} has more than {most} MB.", name=path.name, most=MOST_MB
        )
    picture = _dots_in(data, path.name)
    if picture.isNull():
        picture = QImage.fromData(png_of_svg(data, path.name))
    if picture.isNull():
        raise Refused(
            "no_picture",
            "{name} is no picture, or it is damaged. Use PNG, JPEG or SVG.",
            name=path.name,
        )
    if picture.hasAlphaChannel() and _is_blank(picture):
        raise Refused("picture_blank", "{name} comes out blank. Save it as PNG.", name=path.name)
    return picture


def _dots_in(data: bytes, name: str) -> QImage:
    """A null picture, unless it is made of dots. Its content decides, as people rename files."""
    source = QBuffer()
    source.setData(data)
    source.open(QBuffer.OpenModeFlag.ReadOnly)
    reader = QImageReader(source)
    try:
        if reader.format().toStdString() not in _OF_DOTS:
            return QImage()
        reader.setAutoTransform(True)
        if reader.size().width() * reader.size().height() > MOST_MEGAPIXELS * 1_000_000:
            raise Refused(
                "picture_too_large",
                "{name} has more than {most} megapixels. Save a smaller copy.",
                name=name,
                most=MOST_MEGAPIXELS,
            )
        return reader.read()
    finally:
        reader.setFileName("")  # it lets go of the buffer, which Python may free first


def _is_blank(picture: QImage) -> bool:
    alpha = picture.convertToFormat(QImage.Format.Format_Alpha8)
    clear = QImage(alpha.size(), alpha.format())
    clear.fill(0)
    return alpha == clear


def _as_png(picture: QImage) -> bytes:
    # Only its dots: a photograph's notes may tell where it was taken.
    dots = picture.convertToFormat(QImage.Format.Format_ARGB32)
    bare = QImage(dots.constBits(), dots.width(), dots.height(), dots.bytesPerLine(), dots.format())
    target = QBuffer()
    QImageWriter(target, b"png").write(bare)
    return bytes(target.data().data())
