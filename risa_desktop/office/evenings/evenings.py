"""The evenings that a laptop keeps."""

from dataclasses import dataclass

from risa_desktop.floor.bank.evening import EveningState, GetEvening
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.opening import open_bank
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused


@dataclass(frozen=True)
class EarlierEvening:
    folder: Folder
    state: EveningState | Phrase  # a joined table's evening, or a damaged one, has no state


def earlier_evenings(folder: Folder) -> list[EarlierEvening]:
    return [EarlierEvening(earlier, _state_of(earlier)) for earlier in folder.earlier_evenings()]


def open_earlier_evening(folder: Folder, earlier: Folder) -> None:
    """The station must be closed."""
    with folder.held():
        folder.bring_back(earlier)


def _state_of(earlier: Folder) -> EveningState | Phrase:
    try:
        with open_bank(earlier.path) as bank:
            return bank.ask(GetEvening())
    except Refused as refused:
        return refused.refusal
