"""Folders in the system's temporary one. They may hold names, so those left behind are found."""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

_PREFIX = "risa-scratch-"


def scratch_space() -> "TemporaryDirectory[str]":
    return TemporaryDirectory(prefix=f"{_PREFIX}{os.getpid()}-", ignore_cleanup_errors=True)


def abandoned_scratch() -> Iterator[Path]:
    """Those whose program was killed."""
    for folder in Path(gettempdir()).glob(f"{_PREFIX}[0-9]*-*"):
        if not _is_in_use(folder):
            yield folder


def _is_in_use(folder: Path) -> bool:
    """After a restart of the laptop, a younger process may have the same number."""
    import psutil  # slow to load

    try:
        maker = psutil.Process(int(folder.name.removeprefix(_PREFIX).partition("-")[0]))
        return bool(maker.create_time() <= folder.stat().st_mtime + 2)
    except (psutil.Error, OSError, ValueError):
        return False
