"""The USB sticks that are plugged into this laptop."""

import os
from pathlib import Path

# Where Linux and macOS put what is plugged in. Windows says so in the drive's options.
_MOUNTED_UNDER = ("/media", "/run/media", "/Volumes")


def stick_for_backups(data_folder: Path) -> Path | None:
    """The first that can be written to, and does not hold the evening itself."""
    import psutil

    for drive in psutil.disk_partitions():
        options, top = drive.opts.split(","), Path(drive.mountpoint)
        removable = "removable" in options or any(map(top.is_relative_to, _MOUNTED_UNDER))
        writable = removable and "rw" in options and os.access(top, os.W_OK)
        if writable and not data_folder.resolve().is_relative_to(top):
            return top
    return None


def stick_name(top: Path) -> str:
    """Its label, or on Windows its letter."""
    return top.name or top.drive
