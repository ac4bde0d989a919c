"""The program's icon, in each system's format."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer


def write_icons(drawing: Path, folder: Path) -> None:
    """Writes risa.png, risa.ico, risa.icns, and banner.bmp for the side of setup.exe's pages."""
    picture = QImage(1024, 1024, QImage.Format.Format_RGBA8888)
    picture.fill(0)
    with QPainter(picture) as painter:
        QSvgRenderer(drawing.read_bytes()).render(painter)
    icon = Image.frombytes("RGBA", (1024, 1024), bytes(picture.constBits()))
    icon.resize((256, 256), Image.Resampling.LANCZOS).save(folder / "risa.png")
    icon.save(folder / "risa.ico")
    icon.save(folder / "risa.icns")
    banner, emblem = Image.new("RGB", (328, 628), "#07080d"), icon.reduce(4)
    banner.paste(emblem, (36, 60), emblem)
    banner.resize((164, 314), Image.Resampling.LANCZOS).save(folder / "banner.bmp")
