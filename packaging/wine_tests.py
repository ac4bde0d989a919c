"""Run the tests with Python for Windows, under Wine. The arguments are pytest's."""

import os
import sys

from building import wine
from building.steps import ROOT, run


def main() -> None:
    os.chdir(ROOT)
    python = wine.python([".[test]", "pip"])
    with wine.running():
        run(*python, "-m", "pytest", *(sys.argv[1:] or ["-q"]))


if __name__ == "__main__":
    main()
