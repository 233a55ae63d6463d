"""The QR code of an invitation link."""

import segno

from pangames._engine.errors import RefusedError

LONGEST_LINK = 400


def qr_rows(link: str) -> list[str]:
    """The code's modules, a row at a time, with "1" for a dark one."""
    if not (link.isascii() and 0 < len(link) <= LONGEST_LINK):
        raise RefusedError("bad-link", "This link cannot be made into a QR code.")
    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]
