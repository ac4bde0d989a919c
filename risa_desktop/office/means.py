"""Badges, chips or both: the house rules that follow from the answer."""

from collections.abc import Mapping
from typing import Any

from risa_desktop.floor.station.station import Station
from risa_desktop.office.requests.rule_log import ChangeRules
from risa_desktop.office.rules_draft import Draft
from risa_desktop.rules.house import Means

MEANS: dict[Means, dict[str, bool]] = {
    "badges": {"chips.in_use": False, "packs.as_chips": False, "packs.paper_coupons": False},
    "chips": {"chips.in_use": True, "packs.as_chips": True, "packs.paper_coupons": True},
    "both": {"chips.in_use": True, "packs.as_chips": False, "packs.paper_coupons": True},
}


def put_in_force(station: Station, values: Mapping[str, Any]) -> None:
    """Changes these rules and no others. It waits for the bank."""
    old = Draft.of(station.rules)
    station.ask(ChangeRules(old.text, old.with_values(values).text))
    station.sync()
