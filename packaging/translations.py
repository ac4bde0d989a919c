"""Bring the Czech catalogue in step with the source, and list the texts that it lacks."""

import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "resources" / "translations" / "cs.json"
TEXT_ARGUMENT = {"tr": 0, "later": 0, "tr_n": 1, "Refused": 1, "Phrase": 1}


class Message(NamedTuple):
    text: str
    sense: str
    plural: bool


def messages_in(path: Path) -> Iterator[tuple[Message, list[str]]]:
    """Each with its code, if it has one."""
    for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"), path)):
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
            continue
        place = TEXT_ARGUMENT.get(call.func.id)
        if place is None or len(call.args) <= place:
            continue
        text = call.args[place]
        if isinstance(text, ast.Constant) and isinstance(text.value, str):
            senses = [ast.literal_eval(word.value) for word in call.keywords if word.arg == "sense"]
            plural, code = call.func.id == "tr_n", call.args[0]
            codes = [str(code.value)] if isinstance(code, ast.Constant) else []
            yield (
                Message(text.value, "".join(senses), plural),
                codes if place and not plural else [],
            )


def source_messages() -> dict[Message, list[str]]:
    """Every message, with the first file that uses it, and then its codes."""
    found: dict[Message, list[str]] = {}
    package = ROOT / "risa_desktop"
    for path in sorted(package.rglob("*.py")):
        for message, codes in messages_in(path):
            file = path.relative_to(package).with_suffix("").as_posix()
            found.setdefault(message, [file]).extend(codes)
    return found


def stored_czech() -> dict[tuple[str, str], list[str]]:
    by_file = json.loads(CATALOGUE.read_bytes())
    entries = (entry for entries in by_file.values() for entry in entries)
    return {(entry["text"], entry.get("sense", "")): entry["czech"] for entry in entries}


def catalogue_text(
    messages: dict[Message, list[str]], czech: dict[tuple[str, str], list[str]]
) -> str:
    """A line for each text, under its file."""
    lines: dict[str, list[str]] = {}
    for (text, sense, _), (file, *codes) in sorted(messages.items()):
        entry = {"text": text, "czech": czech.get((text, sense), [])}
        entry |= {"sense": sense} if sense else {}
        entry |= {"codes": sorted(set(codes))} if codes else {}
        lines.setdefault(file, []).append(f"  {json.dumps(entry, ensure_ascii=False)}")
    files = (f' "{file}": [\n' + ",\n".join(lines[file]) + "\n ]" for file in sorted(lines))
    return "{\n" + ",\n".join(files) + "\n}\n"


def main() -> int:
    messages, czech = source_messages(), stored_czech()
    CATALOGUE.write_bytes(catalogue_text(messages, czech).encode())
    missing = [message for message in messages if not czech.get((message.text, message.sense))]
    for message in missing:
        print(f"{messages[message][0]}: {message.text}")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
