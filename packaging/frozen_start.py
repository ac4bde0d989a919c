"""The first lines of the frozen program."""

import os
import sys
from pathlib import Path

from risa_desktop.cli import main

# On Windows, a program without a console has no standard streams at all.
for name in ("stdout", "stderr"):
    if getattr(sys, name) is None:
        setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115

sys.exit(main())
