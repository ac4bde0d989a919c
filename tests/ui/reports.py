"""The report's pages."""

from risa_desktop.ui.pages.office.report import gather_facts, report_leaves


def report_of(station):
    return report_leaves(gather_facts(station))
