import re
import runpy

import pytest

from risa_desktop.words import CATALOGUE, speaking, tr, tr_n
from tests.programs import ROOT

TOOL = runpy.run_path(str(ROOT / "packaging" / "translations.py"))


def test_every_text_has_czech_with_no_field_of_its_own():
    messages, czech = TOOL["source_messages"](), TOOL["stored_czech"]()
    assert CATALOGUE.read_text(encoding="utf-8") == TOOL["catalogue_text"](messages, czech)
    for text, sense, plural in messages:
        forms = czech[text, sense]
        assert len(forms) == (3 if plural else 1) and all(forms), text
        fields = {*re.findall(r"{(\w+)", text), *["n"] * plural}
        assert set(re.findall(r"{(\w+)", "".join(forms))) <= fields, text


def test_the_program_says_each_text_of_the_catalogue():
    for (text, sense), forms in TOOL["stored_czech"]().items():
        fields = {field: f"<{field}>" for field in re.findall(r"{(\w+)", text)} | {"n": 5}
        with speaking("cs"):
            said = tr_n("", text, 5, **fields) if forms[1:] else tr(text, sense=sense, **fields)
        assert said == forms[-1].format_map(fields)


@pytest.mark.parametrize(
    ("count", "words"),
    [(0, "nových záznamů"), (1, "nový záznam"), (4, "nové záznamy"), (22, "nových záznamů")],
)
def test_czech_has_three_plural_forms(count, words):
    with speaking("cs"):
        said = tr_n("{name}: {n} new entry", "{name}: {n} new entries", count, name="A")
    assert said == f"A: {count} {words}"
