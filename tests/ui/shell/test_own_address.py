import os
import subprocess
import sys

import pytest

from tests.programs import ROOT, program


@pytest.mark.skipif(sys.platform != "linux", reason="needs network namespaces")
def test_a_laptop_on_several_networks_gives_out_the_halls_address():
    apart = [program("unshare"), "--map-root-user", "--net"]
    program("ip", "/usr/sbin")
    if subprocess.run([*apart, "true"], capture_output=True).returncode:
        pytest.skip("this system allows no network namespace")
    done = subprocess.run(
        [*apart, sys.executable, "-m", "pytest", "-q", "tests/ui/shell/on_several_networks.py"],
        env=os.environ | {"PATH": f"{os.environ['PATH']}:/usr/sbin"},
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=200,
    )
    assert "1 passed" in done.stdout, done.stdout + done.stderr
