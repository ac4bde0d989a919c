from tests.soak.monkey import monkey


def test_a_short_monkey_plays_and_breaks_nothing(qapp, tmp_path):
    report = monkey(tmp_path, events=400, seed=1)
    assert report["problems"] == {}
    assert report["witnessed"]["stakes"]
    assert sum(bool(endings["paid"]) for endings in report["rounds"].values()) >= 2


def test_the_monkey_notices_an_error_that_the_window_survives(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr("risa_desktop.ui.shell.console.paint_frame", lambda *_: 1 / 0)
    problems = monkey(tmp_path, events=1, seed=1)["problems"]
    assert any(cause.startswith("ZeroDivisionError") for cause in problems)
