"""Bring the Czech catalogue in step with the source, ready for Qt Linguist."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "resources" / "translations" / "cs.ts"
TEXT_ARGUMENT = {"tr": 0, "later": 0, "tr_n": 1, "Refused": 1, "Phrase": 1}
CZECH_PLURAL_FORMS = 3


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


def source_messages() -> dict[Message, str]:
    """Every message, with its context: the first file that uses it, and then its codes."""
    found: dict[Message, list[str]] = {}
    package = ROOT / "risa_desktop"
    for path in sorted(package.rglob("*.py")):
        for message, codes in messages_in(path):
            file = path.relative_to(package).with_suffix("").as_posix()
            found.setdefault(message, [file]).extend(codes)
    return {message: " ".join(dict.fromkeys(context)) for message, context in found.items()}


def read_catalogue() -> dict[Message, list[str]]:
    translated = {}
    for element in ElementTree.parse(CATALOGUE).iter("message"):
        plural = element.get("numerus") == "yes"
        forms = element.findall("translation/numerusform" if plural else "translation")
        message = Message(element.findtext("source", ""), element.findtext("comment", ""), plural)
        if all(form.text for form in forms):
            translated[message] = [form.text or "" for form in forms]
    return translated


def catalogue_text(messages: dict[Message, str], translated: dict[Message, list[str]]) -> str:
    root = ElementTree.Element("TS", version="2.1", language="cs_CZ", sourcelanguage="en")
    contexts: dict[str, ElementTree.Element] = {}
    for message, file in sorted(messages.items(), key=lambda pair: (pair[1], pair[0])):
        if file not in contexts:
            contexts[file] = ElementTree.SubElement(root, "context")
            ElementTree.SubElement(contexts[file], "name").text = file
        element = ElementTree.SubElement(contexts[file], "message")
        ElementTree.SubElement(element, "source").text = message.text
        if message.sense:
            ElementTree.SubElement(element, "comment").text = message.sense
        translation = ElementTree.SubElement(element, "translation")
        if message not in translated:
            translation.set("type", "unfinished")
        forms = translated.get(message, [""] * CZECH_PLURAL_FORMS)
        if message.plural:
            element.set("numerus", "yes")
            for form in forms:
                ElementTree.SubElement(translation, "numerusform").text = form
        else:
            translation.text = forms[0]
    ElementTree.indent(root, space=" ")
    body = ElementTree.tostring(root, encoding="unicode")
    return f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n'


def main() -> int:
    messages, translated = source_messages(), read_catalogue()
    CATALOGUE.write_text(catalogue_text(messages, translated), encoding="utf-8")
    missing = [message for message in messages if message not in translated]
    for message in missing:
        print(f"{messages[message]}: {message.text}")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
