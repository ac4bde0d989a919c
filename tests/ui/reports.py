"""The report's pages, for tests that have no window."""

from PySide6.QtWidgets import QApplication

from risa_desktop.ui.pages.office.report import gather_facts, lay_out_report
from risa_desktop.ui.parts import chart_library


def report_of(station):
    leaves = []
    lay_out_report(QApplication.instance(), gather_facts(station), leaves.extend)
    while chart_library.waiting:
        QApplication.processEvents()
    assert leaves
    return leaves
