"""An SVG logo as a PNG. Qt's own reader ignores clipping and nested drawings, which logos use."""

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from risa_desktop.floor.occasion import LOGO_SIZE
from risa_desktop.paths import RESOURCES
from risa_desktop.refusal import Refused

_MOST_COPIED = 20_000  # elements that references add to those that the file holds
_MOST_ELEMENTS = 100_000
_DEEPEST = 100
_REFERENCE = re.compile(r"""url\(\s*['"]?#([^)'"\s]+)""")
_FALLBACK_FONT = "Inter"


def png_of_svg(data: bytes, name: str) -> bytes:
    """Empty if it is no SVG."""
    from resvg_py import svg_to_bytes

    try:
        root = ElementTree.fromstring(data)
        _check(root, name)
        return svg_to_bytes(
            svg_string=ElementTree.tostring(root, encoding="unicode"),
            width=LOGO_SIZE[0],
            height=LOGO_SIZE[1],
            dpi=96,
            skip_system_fonts=root.find(".//{*}text") is None,
            font_dirs=[str(RESOURCES / "fonts")],
            font_family=_FALLBACK_FONT,
            serif_family=_FALLBACK_FONT,
            sans_serif_family=_FALLBACK_FONT,
        )
    except (ElementTree.ParseError, ValueError, LookupError):
        return b""


def _check(root: Element, name: str) -> None:
    """Ten copies of ten copies, and so on, make a small file that takes hours to draw."""
    intricate = Refused(
        "picture_intricate", "{name} is too intricate to draw. Save it as PNG.", name=name
    )
    elements = list(root.iter())
    if len(elements) > _MOST_ELEMENTS:
        raise intricate
    by_id = {element.get("id"): element for element in elements}
    sizes: dict[Element, int] = {}

    def size(element: Element, depth: int) -> int:
        if depth > _DEEPEST:
            raise intricate
        if element not in sizes:
            referred = [by_id[it] for it in _references(element, name) if it in by_id]
            # A gradient costs the same, however often it is used.
            parts = [*element, *(it for it in referred if not it.tag.endswith("Gradient"))]
            sizes[element] = 1 + sum(size(part, depth + 1) for part in parts)
        return sizes[element]

    if size(root, 0) > len(elements) + _MOST_COPIED:
        raise intricate


def _references(element: Element, name: str) -> list[str]:
    found = []
    for key, value in element.items():
        if not key.endswith("href"):
            found += _REFERENCE.findall(value)
        elif value.startswith("#"):
            found.append(value[1:])
        elif not value.startswith("data:") and element.tag.lower().endswith(("image", "use")):
            raise Refused(
                "picture_linked", "{name} links to another file. Save it as PNG.", name=name
            )
    return found
