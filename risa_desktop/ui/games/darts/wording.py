"""What the fields and the throws are called."""

from risa_desktop.rules.darts import Throw
from risa_desktop.words import tr


def field_name(field: str) -> str:
    match field[0]:
        case "m":
            return tr("miss", sense="noun")
        case "S":
            return field[1:]
        case "D":
            return tr("double {n}", n=field[1:])
        case "T":
            return tr("triple {n}", n=field[1:])
    return tr("inner bull") if field == "50" else tr("outer bull")


def throw_name(throw: Throw) -> str:
    return " / ".join(field_name(field) for field in (throw.field, throw.disputed) if field)
