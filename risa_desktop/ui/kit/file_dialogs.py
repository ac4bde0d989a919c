"""The system's dialogs for files and printers, which no other module opens.

They lead out of a kiosk, so each asks for the PIN first. They return at once, and call `then` with
what was chosen.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog

from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.page import Page
from risa_desktop.words import tr

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

Chosen = Callable[[Path], object]
_LAST_FOLDER = "last_folder"  # of the window: every dialog opens where the last one chose


def ask_where_to_save(page: Page, title: str, name: str, then: Chosen) -> None:
    """For a file of the kind that `name` ends in."""

    def show() -> None:
        dialog = _dialog(page, title, [name], lambda path: _may_write(page, path) and then(path))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(name).suffix)
        dialog.selectFile(name)
        dialog.open()

    behind_pin(page, show)


def ask_what_to_open(page: Page, title: str, like: str, then: Chosen) -> None:
    """`like` is a name or a pattern for each kind of file, with spaces between."""

    def show() -> None:
        dialog = _dialog(page, title, like.split(), then)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    behind_pin(page, show)


def ask_for_folder(page: Page, title: str, then: Chosen, start: str = "") -> None:
    def show() -> None:
        dialog = _dialog(page, title, [], then)
        if start:
            dialog.setDirectory(start)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.open()

    behind_pin(page, show)


def ask_for_printer(
    page: Page, title: str, pages: int, then: Callable[["QPrinter"], object]
) -> None:
    def show() -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # slow to load

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(title)
        dialog = QPrintDialog(printer, page)
        dialog.setMinMax(1, pages)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if dialog.exec():
            file = printer.outputFileName()
            if not file or _may_write(page, Path(file)):
                then(printer)

    behind_pin(page, show)


def behind_pin(page: Page, then: Callable[[], object]) -> None:
    page.on_table(page.station.guard.require, lambda _: then())


def _may_write(page: Page, path: Path) -> bool:
    if own := page.station.folder.owns(path):
        page.refuse(
            Refused(
                "own_file",
                "{name} would be among the program's own files. Save it in another folder.",
                name=path.name,
            )
        )
    return not own


def _dialog(page: Page, title: str, names: Sequence[str], then: Chosen) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(page, title, page.window().property(_LAST_FOLDER) or documents)
    if kinds := [Path(name).suffix[1:] for name in names]:
        patterns = " ".join(f"*.{kind}" for kind in kinds)
        dialog.setNameFilters(
            [f"{', '.join(kinds).upper()} ({patterns})", f"{tr('All files')} (*)"]
        )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def chosen(name: str) -> None:
        page.window().setProperty(_LAST_FOLDER, str(Path(name).parent))
        then(Path(name))

    dialog.fileSelected.connect(chosen)
    return dialog
