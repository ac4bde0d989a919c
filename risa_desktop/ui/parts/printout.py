"""Sends pages of `paper` to a PDF file or a printer, from any thread."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from risa_desktop.floor.files import replacing
from risa_desktop.refusal import Refused
from risa_desktop.ui.parts.paper import Leaf, draw_leaf

_PIECE = 2**18  # bytes: copying a long document at once would stop the window


def write_pdf(path: Path, leaves: Iterable[Leaf], title: str) -> None:
    """If `leaves` raises, an existing file stays as it was."""
    # Qt does not report a full disk, so the bytes go through Python.
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.ReadWrite)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Risa Desktop")
    print_leaves(writer, leaves)
    buffer.seek(0)
    with replacing(path) as draft, draft.open("wb") as file:
        while not buffer.atEnd():
            file.write(buffer.read(_PIECE).data())


def print_leaves(device: QPagedPaintDevice, leaves: Iterable[Leaf]) -> None:
    layout = QPageLayout(
        QPageSize(QPageSize.PageSizeId.A4), QPageLayout.Orientation.Portrait, QMarginsF()
    )
    # Measure from the paper's edge, or each printer's own margin would shift the cutting lines.
    layout.setMode(QPageLayout.Mode.FullPageMode)
    device.setPageLayout(layout)
    painter = QPainter()
    if not painter.begin(device):
        raise Refused("printer_failed", "The printer does not answer. Save a PDF instead.")
    try:
        for index, leaf in enumerate(leaves):
            if index:
                device.newPage()
            draw_leaf(painter, leaf, device.logicalDpiX() / 254, device.logicalDpiY() / 254)
    finally:
        painter.end()
