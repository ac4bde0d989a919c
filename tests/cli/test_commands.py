import json
import os
import subprocess
import sys

import pytest

from risa_desktop.cli import main
from tests.programs import RISA, ROOT, risa

RED = '{"game": "roulette", "number": 1, "bets": [{"player": "Žofie", "stake": 25, "on": "red"}]}'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_judge_answers_each_line_and_goes_on_after_a_bad_one(tmp_path, encoding):
    lines = [RED, "{not json", "[]", '{"game": "craps"}', "[" * 5000, "x" * 1_100_000, RED]
    (tmp_path / "rounds.jsonl").write_text("\r\n".join(lines), encoding=encoding, newline="")
    done = risa("judge", tmp_path / "rounds.jsonl", "--data", tmp_path / "data")
    first, *bad, last = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, first, last) == (0, {"net": {"Žofie": 25}}, first)
    assert [list(verdict) for verdict in bad] == [["refused"]] * 5
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["judge", "missing.jsonl"], 1),
        (["verify"], 1),
        (["backup", "copy.zip"], 1),
        (["verify", "--database", "mysql://x"], 1),
        (["rehearse", "--rounds", "-1"], 2),
        (["rehearse", "--games", "craps"], 2),
    ],
)
def test_a_refusal_is_one_line_without_a_traceback(tmp_path, arguments, status):
    done = risa(*arguments, "--data", tmp_path / "empty")
    assert done.returncode == status
    assert "Traceback" not in done.stderr
    assert status == 2 or len(done.stderr.splitlines()) == 1


def test_a_reader_that_has_gone_ends_the_command_quietly(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    assert main(["rehearse", "--rounds", "0", "--data", str(tmp_path)]) == 0
    with os.fdopen(writing, "w") as pipe:
        command = [*RISA, "guests", "list", "--data", tmp_path]
        buffered = {**os.environ, "PYTHONUNBUFFERED": ""}
        done = subprocess.run(command, cwd=ROOT, env=buffered, stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"")


def test_commands_do_not_load_qt(tmp_path):
    script = """if True:
        import sys
        from risa_desktop.cli import main
        data = ["--data", sys.argv[1]]
        for command in (["rehearse", "--rounds", "2"], ["verify"], ["guests", "list"],
                        ["export", "journal", sys.argv[1] + "/journal.csv"]):
            assert main(command + data) == 0
        assert "PySide6" not in sys.modules
    """
    done = subprocess.run([sys.executable, "-c", script, tmp_path], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr
