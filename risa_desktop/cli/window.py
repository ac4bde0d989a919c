"""`risa` with no command."""

import gc
from argparse import ArgumentParser, Namespace
from pathlib import Path

from risa_desktop.cli.options import data_folder
from risa_desktop.cli.stations import connect
from risa_desktop.refusal import Refused

_VIDEOS = (".avi", ".mjpeg", ".mjpg", ".mkv", ".mov", ".mp4", ".webm", ".y4m")


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--demo", action="store_true", help="open a throw-away sample evening")
    parser.add_argument("--kiosk", action="store_true", help="run full screen, as a kiosk")
    parser.add_argument(
        "--camera", metavar="NAME|FILE", help="read badges with this camera, or from a video file"
    )
    parser.set_defaults(run=_open_window)


def _open_window(options: Namespace) -> int:
    gc.disable()  # the window does so anyway, and `data_folder` imports most of the program

    from risa_desktop.app import run_window

    return run_window(
        data_folder(options),
        connect,
        demo=options.demo,
        language=options.lang,
        kiosk=options.kiosk,
        camera=_camera(options.camera),
    )


def _camera(given: str | None) -> str | Path | None:
    if given and Path(given).is_file():
        return Path(given)
    if given and Path(given).suffix.lower() in _VIDEOS:
        raise Refused("no_such_video", "There is no video file {name}.", name=given)
    return given
