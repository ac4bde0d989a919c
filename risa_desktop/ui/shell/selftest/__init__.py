"""The self-test: each part uses for real something that an installation could lack.

A part imports what it needs only as it runs, so one missing library fails one part. What a part
says is for whoever mends the installation, and is not translated.
"""

import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from risa_desktop.refusal import Refused
from risa_desktop.ui.shell.selftest import drawing, evening, serving, watching
from risa_desktop.ui.shell.selftest.bench import Bench, Flaw

PARTS: dict[str, Callable[[Bench], str]] = {
    "modules": evening.modules,
    "rehearsal": evening.rehearsal,
    "poker": evening.poker,
    "pin": evening.pin,
    "xlsx-out": evening.xlsx_out,
    "xlsx-in": evening.xlsx_in,
    "csv-in": evening.csv_in,
    "bank": serving.bank,
    "phones": serving.phones,
    "fonts": drawing.fonts,
    "czech": drawing.czech,
    "logo": drawing.logo,
    "pdf": drawing.pdf,
    "charts": drawing.charts,
    "camera": watching.camera,
    "window": drawing.window,
}


@dataclass(frozen=True)
class Outcome:
    passed: bool
    detail: str
    trace: str = ""


def run_part(name: str, folder: Path, pictures: Path | None) -> Outcome:
    folder.mkdir()
    try:
        return Outcome(True, PARTS[name](Bench(folder, pictures)))
    except (Flaw, Refused) as flaw:
        return Outcome(False, str(flaw))
    except Exception as error:
        return Outcome(False, f"{type(error).__name__}: {error}", traceback.format_exc())
