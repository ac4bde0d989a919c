"""The rules being edited. They outlive the page, and the forecast plays by them."""

from risa_desktop.floor.station.station import Station
from risa_desktop.office.rules_draft import Draft


class Editing:
    def __init__(self, station: Station) -> None:
        self._station = station
        self.in_force = self.draft = Draft.of(self._station.rules)
        self.section: str | None = None

    @property
    def unapplied(self) -> bool:
        return self.draft.text != self.in_force.text

    def follow_bank(self) -> None:
        """Carry the edits over to the rules now in force."""
        old, self.in_force = self.in_force, Draft.of(self._station.rules)
        if self.in_force not in (old, self.draft):
            self.draft = self.draft.redone_on(old, self.in_force)
