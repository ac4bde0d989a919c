"""What the commands say when the bank changes hands."""

import sys
from contextlib import suppress
from pathlib import Path

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.recovery.left_behind import GetLeftBehind
from risa_desktop.floor.bank.recovery.succession import GetOrigin
from risa_desktop.floor.rank import stale_bank
from risa_desktop.floor.station.opening import open_bank
from risa_desktop.laptop.safety import missing_since, what_to_redo
from risa_desktop.office.times import moment
from risa_desktop.refusal import Refused
from risa_desktop.words import tr


def tell_origin(path: Path, url: str | None = None) -> None:
    with open_bank(path, url) as bank:
        if origin := bank.ask(GetOrigin()):
            print(missing_since(origin), what_to_redo(origin), file=sys.stderr)


def tell_if_replaced(bank: Bank) -> bool:
    lacks = None
    with suppress(Refused):  # a database server may be away for a moment
        lacks = bank.ask(GetLeftBehind())
    if lacks is not None:
        print(stale_bank(), file=sys.stderr)
    if lacks:
        print(f"{tr('What the new bank lacks')}:", file=sys.stderr)
        for lack in lacks:
            print(moment(lack.time), lack.guest_name, lack.text.text(), sep="\t", file=sys.stderr)
    return lacks is not None
