import sys

from risa_desktop.ui.parts.pill import Pill


def test_its_kept_picture_follows_its_label_and_state(qapp):
    pill = Pill("Hit", "H")
    pill.resize(160, 44)
    pictures = [pill.grab().toImage()]
    for change in (lambda: pill.relabel("Stand"), lambda: pill.setEnabled(False)):
        change()
        assert pill.grab().toImage() not in pictures
        pictures.append(pill.grab().toImage())


def test_an_error_in_painting_is_reported_and_the_program_goes_on(qapp, monkeypatch):
    errors = []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *rest: errors.append(kind))
    pill = Pill("Hit", "H")
    pill.set_colour("no colour")
    pill.grab()
    assert errors == [AttributeError]
