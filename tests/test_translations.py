import re
import runpy

import pytest

from risa_desktop.words import speaking, tr, tr_n
from tests.programs import ROOT

TOOL = runpy.run_path(str(ROOT / "packaging" / "translations.py"))


def test_every_text_has_czech_with_no_field_of_its_own():
    czech = TOOL["read_catalogue"]()
    assert czech.keys() == TOOL["source_messages"]().keys()
    for message, forms in czech.items():
        assert len(forms) == (3 if message.plural else 1), message
        fields = {*re.findall(r"{(\w+)", message.text), *["n"] * message.plural}
        assert set(re.findall(r"{(\w+)", "".join(forms))) <= fields, message


def test_the_program_says_what_a_whole_parse_of_the_catalogue_does():
    for message, forms in TOOL["read_catalogue"]().items():
        fields = {field: f"<{field}>" for field in re.findall(r"{(\w+)", message.text)} | {"n": 5}
        with speaking("cs"):
            if message.plural:
                said = tr_n("", message.text, 5, **fields)
            else:
                said = tr(message.text, sense=message.sense, **fields)
        assert said == forms[-1].format_map(fields)


@pytest.mark.parametrize(
    ("count", "words"),
    [(0, "nových záznamů"), (1, "nový záznam"), (4, "nové záznamy"), (22, "nových záznamů")],
)
def test_czech_has_three_plural_forms(count, words):
    with speaking("cs"):
        said = tr_n("{name}: {n} new entry", "{name}: {n} new entries", count, name="A")
    assert said == f"A: {count} {words}"
