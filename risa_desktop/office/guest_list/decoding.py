"""From a file's bytes to the text of a list, and names that look misread."""

import re

from risa_desktop.refusal import Refused
from risa_desktop.saved_text import encoding_of

_OTHER_FORMAT = re.compile(r'(?i)\s*(%PDF|.PNG\s|{|\[\s*["{]|<(\?xml|!doctype|html|table))')
_ODD = re.compile(
    r"[\x80-\x9f¡-¬®-³µ¶¸-º¼-¿÷ˇ˘˙˛˝†‡‰‹›∂-≥─-◊]"  # signs that no name has
    r"|[ÃÄÅĂĹ][^\x00-\x7fßŠš]|[a-z][ÃÄÅĂĹŠŽŤ]"  # UTF-8 that was read as a code page
    r"|[aáeěiíouůý]ą|ą[aáeěiíoť]|[ěíůř]ľ|ľ[eiíř]|[Ľľ]á[kč]|áľ[a-z]|Ľo"  # ISO 8859-2 as Windows-1250
    r"|řr|čve\b|[a-z]č[ln]e\b|ičre\b|ń[aeiou]|ăo"  # Sřren, Michčle, Muńoz, Joăo
    r"|[áéíý]ø|ø[íá]|[A-Za-z]ì[a-z]|[A-Za-z][а-џ]|[А-џ][a-z]"  # Jiøí, Vìra, Jiшн
)


def decoded(content: bytes, encoding: str | None = None) -> str:
    encoding = encoding or encoding_of(content)
    if encoding is None:
        raise not_a_list()
    try:
        text = content.decode(encoding)
    except (UnicodeError, LookupError) as error:
        raise Refused(
            "list_encoding",
            "The file cannot be read as text in {encoding}. Save it as CSV UTF-8.",
            encoding=encoding,
        ) from error
    # Old programs end a file with Ctrl+Z or pad it; joined files have a mark in the middle.
    text = text.rstrip("\x00\x1a").replace("\ufeff", "")
    if _OTHER_FORMAT.match(text):
        raise not_a_list()
    if text.lstrip()[:11].upper() == "BEGIN:VCARD":
        raise Refused("list_of_contacts", "This is a file of contacts (vCard). Export them as CSV.")
    return re.sub("[\x1c-\x1f]", " ", text).replace("\x00", "")


def looks_garbled(name: str) -> bool:
    return not name.isascii() and bool(_ODD.search(name))


def not_a_list() -> Refused:
    return Refused("not_a_list", "This is not a CSV file or a workbook. Save it as CSV or xlsx.")
