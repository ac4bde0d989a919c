"""Build one system's installers into dist/, and run the self-test from an installed copy."""

import hashlib
import sys
from argparse import ArgumentParser
from pathlib import Path

from building import linux, macos, windows
from building.steps import DIST, say

SYSTEMS = {"linux": linux, "macos": macos, "windows": windows}
MEGABYTE = 1_000_000


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    system = SYSTEMS[parser.parse_args().system]
    DIST.mkdir(exist_ok=True)
    for stale in system.FILES:
        stale.unlink(missing_ok=True)
        checksum_file(stale).unlink(missing_ok=True)
    system.build()
    for file in system.FILES:
        check_size(file, system.MOST_MEGABYTES)
    system.try_out()
    for file in system.FILES:
        write_checksum(file)
        say(f"Built {file} ({file.stat().st_size / MEGABYTE:.1f} MB)")


def check_size(file: Path, most_megabytes: int) -> None:
    if (size := file.stat().st_size / MEGABYTE) >= most_megabytes:
        sys.exit(f"{file.name} has {size:.1f} MB, and must stay under {most_megabytes} MB.")


def checksum_file(file: Path) -> Path:
    return file.with_name(f"{file.name}.sha256")


def write_checksum(file: Path) -> None:
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    checksum_file(file).write_bytes(f"{digest}  {file.name}\n".encode())


if __name__ == "__main__":
    main()
