"""What to say when other laptops or phones cannot reach a server of this one."""

import sys
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from risa_desktop.words import tr

if TYPE_CHECKING:
    from risa_desktop.network.web_server import Trouble


def bank_warning(trouble: "Trouble | None") -> str:
    if trouble == "stopped":
        return tr("The bank has stopped listening. Restart the program: nothing is lost.")
    if trouble == "unreached":
        return f"{tr('No other laptop has reached the bank yet.')} {_advice()}"
    return ""


def phones_warning(trouble: "Trouble | None") -> str:
    if trouble == "stopped":
        return tr("The phones' page has stopped listening. Restart the program: nothing is lost.")
    if trouble == "unreached":
        return f"{tr('No phone has reached this laptop yet.')} {_advice()}"
    return ""


def cards_warning(printed: str, home: str) -> str:
    """Of the home page's address on the printed cards, and its address now."""
    if not (printed and home) or printed == home:
        return ""
    return tr(
        "The printed cards for phones lead to {printed}, but the bank is now at {home}. "
        "Print them again.",
        printed=urlsplit(printed).netloc,
        home=urlsplit(home).netloc,
    )


def _advice() -> str:
    if sys.platform == "win32":
        return tr(
            "If one has tried, have an administrator run the installer again and tick "
            "“Allow it in the firewall”, or use another laptop."
        )
    return tr("If one has tried, check that it is on this Wi-Fi, and this laptop's firewall.")
