"""The page's pictures and colours are exported from the window's, and must not fall behind."""

import runpy

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from tests.programs import ROOT


def blurred(image):
    smooth = Qt.TransformationMode.SmoothTransformation
    small = image.scaled(image.size() / 24, mode=smooth)
    small = small.convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(small.constBits(), np.uint8).astype(int)


def test_the_exported_art_is_up_to_date(qapp):
    art = runpy.run_path(str(ROOT / "packaging" / "phone_art.py"))
    assert (art["FOLDER"] / "palette.css").read_text(encoding="utf-8") == art["palette"]()
    for name, picture in art["pictures"]().items():
        stored = QImage(str(art["FOLDER"] / f"{name}.webp"))
        assert abs(blurred(stored) - blurred(picture)).max() < 40
