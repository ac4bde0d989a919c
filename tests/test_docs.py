"""The manual's links lead somewhere, and it names every command and option."""

import re
from argparse import _SubParsersAction
from pathlib import Path

from risa_desktop.cli import build_parser

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]


def text_of(page):
    return page.read_text(encoding="utf-8")


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", text_of(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
            yield page, (page.parent / path).resolve() if path else page, anchor


def commands(parser):
    groups = [action for action in parser._actions if isinstance(action, _SubParsersAction)]
    yield parser
    for group in groups:
        for command in group.choices.values():
            yield from commands(command)


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{page.relative_to(ROOT)}: {target.name}#{anchor}"
        for page, target, anchor in links()
        if not target.exists() or (anchor and anchor not in anchors_of(target))
    ]
    assert broken == []


def test_every_page_and_picture_is_linked():
    files = {file.resolve() for file in (ROOT / "docs").rglob("*.*")}
    assert files - {target for page, target, _ in links() if target != page} == set()


def test_every_command_and_option_is_described():
    surface = text_of(ROOT / "docs" / "commands.md") + text_of(ROOT / "docs" / "formats.md")
    words = set(re.findall(r"[\w-]+", surface))
    for command in commands(build_parser()):
        options = {name for action in command._actions for name in action.option_strings}
        assert {*command.prog.split(), *options} - {"-h"} <= words, command.prog
