"""The text of a file that a person saved, in whatever encoding their program chose."""

CODE_PAGES = ("cp1250", "iso8859-2", "cp852", "mac-latin2", "cp1252", "mac-roman", "cp1251")
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def encoding_of(content: bytes) -> str | None:
    """None for what is no text."""
    import chardet  # slow to load, and most starts read no such file

    return chardet.detect(
        content, include_encodings=_UNICODE + CODE_PAGES, max_bytes=len(content) + 1
    )["encoding"]
