"""The bank and its tables as real processes."""

import json
import re
import socket
import subprocess
from contextlib import ExitStack

import pytest

from risa_desktop.cli import main
from tests.programs import RISA, ROOT, free_port

ROUNDS = 40


@pytest.fixture
def start():
    """Starts a command, and ends it with the test."""
    with ExitStack() as stack:

        def start_one(*arguments):
            process = subprocess.Popen(
                [*RISA, *map(str, arguments), "--lang", "en"],
                cwd=ROOT,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                encoding="utf-8",
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield start_one


@pytest.fixture
def run(capsys):
    """Runs a short command in this process. Gives its output, or its one line of refusal."""

    def run_one(*arguments, status=0):
        assert main([*map(str, arguments), "--lang", "en"]) == status, capsys.readouterr()
        out, err = capsys.readouterr()
        assert len((err if status else out).splitlines()) == 1
        return (err if status else out).strip()

    return run_one


def serve(start, *where, port=0):
    bank = start("bank", "serve", *where, "--host", "127.0.0.1", "--port", port)
    said = bank.stderr.readline()
    serving = re.fullmatch(r"The bank is .* 127.0.0.1:(\d+)\n", said)
    assert serving, said
    return bank, int(serving[1])


def rehearse(start, folder, seed, rounds=ROUNDS):
    return start("rehearse", "--data", folder, "--guests", 6, "--rounds", rounds, "--seed", seed)


def check_ends(tables, rounds_left):
    for table in tables:
        rounds = table.stdout.readlines()
        assert (table.wait(), table.stderr.read()) == (0, "")
        assert len(rounds) == rounds_left


def test_two_tables_rehearse_while_the_bank_is_killed_and_restarted(start, run, tmp_path):
    where, folders = ("--data", tmp_path / "bank"), [tmp_path / "one", tmp_path / "two"]
    bank, port = serve(start, *where)
    for folder in folders:
        code = run("bank", "code", *where)
        assert "Joined" in run("join", f"127.0.0.1:{port}", code, "--data", folder)
    tables = [rehearse(start, folder, seed) for seed, folder in enumerate(folders)]
    assert all(table.stdout.readline().startswith("round ") for table in tables)

    bank.kill()
    bank.wait()
    assert json.loads(run("verify", *where))["rounds"] < 2 * ROUNDS
    bank, _ = serve(start, *where, port=port)
    check_ends(tables, ROUNDS - 1)

    for folder in folders:
        verdict = json.loads(run("verify", "--data", folder))
        assert (verdict["ok"], verdict["rounds"], verdict["unsent"]) == (True, ROUNDS, 0)
    verdict = json.loads(run("verify", *where))
    assert (verdict["ok"], verdict["rounds"], verdict["guests"]) == (True, 2 * ROUNDS, 12)


def test_two_bank_processes_share_one_postgresql_database(start, run, tmp_path, postgres_url):
    where = "--database", postgres_url, "--data", tmp_path / "bank"
    ports = [serve(start, *where)[1] for _ in range(2)]
    folders = [tmp_path / str(port) for port in ports]
    for port, folder in zip(ports, folders, strict=True):
        run("join", f"127.0.0.1:{port}", run("bank", "code", *where), "--data", folder)
    check_ends([rehearse(start, folder, seed, 10) for seed, folder in enumerate(folders)], 10)
    verdict = json.loads(run("verify", *where))
    assert (verdict["ok"], verdict["rounds"], verdict["guests"]) == (True, 20, 12)


def test_each_failure_is_one_clear_line(run, tmp_path):
    data, loopback = ("--data", tmp_path / "bank"), ("--host", "127.0.0.1")
    code = run("bank", "code", *data)  # also before the bank's first start
    assert "sqlite://" in run("bank", "serve", *data, *loopback, "--database", "bank", status=1)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert "is in use" in run("bank", "serve", *data, *loopback, "--port", port, status=1)
    dead, table = f"127.0.0.1:{free_port()}", tmp_path / "table"
    assert "No bank answers" in run("join", dead, code, "--data", table, status=1)
    assert "16 letters" in run("join", dead, "ABCD", "--data", table, status=1)
    assert "not an address" in run("join", "", code, "--data", table, status=1)
