"""Files for the organiser. The headers of spreadsheets are the same in every language."""

from collections.abc import Callable, Iterator
from pathlib import Path

from risa_desktop.floor.bank.guests.standings import Standing, Standings
from risa_desktop.floor.files import replacing
from risa_desktop.floor.names import mystery_guest
from risa_desktop.office.requests.journal import LedgerStretch
from risa_desktop.office.requests.rankings import Honoured
from risa_desktop.office.sheets import Row, write_sheet
from risa_desktop.office.times import local_time
from risa_desktop.words import tr

JOURNAL_COLUMNS = (
    "id",
    "time",
    "station",
    "kind",
    "round",
    "from",
    "to",
    "credits",
    "game",
    "guest",
    "name",
    "nickname",
    "station_name",
    "operator",
    "note",
)
STANDINGS_COLUMNS = ("place", "name", "nickname", "credits", "packs", "guest", "crew")
HONOURS_COLUMNS = ("honour", "name", "nickname", "value")
WHOLE_STANDINGS = Standings(limit=100_000)


def export_journal(
    path: Path,
    read_after: Callable[[int], LedgerStretch],
    delimiter: str = ",",
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> None:
    """The ledger as it stood when the export began. To cancel, raise from `progress`."""

    def rows() -> Iterator[Row]:
        stretch = read_after(0)
        last = stretch.last
        while lines := [line for line in stretch.lines if line.id <= last]:
            for line in lines:
                yield (
                    line.id,
                    local_time(line.time),
                    line.station,
                    line.kind,
                    line.round,
                    line.source,
                    line.target,
                    line.credits,
                    line.game,
                    line.guest,
                    line.name,
                    line.nickname,
                    line.station_name,
                    line.operator,
                    line.note,
                )
            progress(lines[-1].id, last)
            stretch = read_after(lines[-1].id)

    write_sheet(path, JOURNAL_COLUMNS, rows(), delimiter=delimiter, title=tr("Journal"))


def export_standings(path: Path, standings: list[Standing], delimiter: str = ",") -> None:
    rows = ((s.place, _name(s), s.nickname, s.credits, s.packs, s.guest, s.crew) for s in standings)
    write_sheet(path, STANDINGS_COLUMNS, rows, delimiter=delimiter, title=tr("Standings"))


def export_honours(path: Path, honours: list[Honoured], delimiter: str = ",") -> None:
    rows = ((it.honour, _name(it), it.nickname, it.value) for it in honours)
    write_sheet(path, HONOURS_COLUMNS, rows, delimiter=delimiter, title=tr("Honours"))


def _name(guest: Standing | Honoured) -> str:
    return mystery_guest(guest.ending) if guest.ending else guest.name


def export_rules(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8")
