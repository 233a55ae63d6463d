"""The look-ahead bot of the Python appendix, taken from the page as it is printed."""

import ast
import re
from hashlib import sha256
from typing import Any

import pangames
from tests.support.paths import BOOK


def printed_code() -> str:
    """The cells under "Look ahead", without the short contest that the page holds."""
    section = (BOOK / "python.md").read_text("utf-8").split("## Look ahead")[1]
    cells = re.findall(r"```\{code-cell\}\n(.*?)```", section, re.DOTALL)
    kept = [node for node in ast.parse("".join(cells)).body if not isinstance(node, ast.Expr)]
    return "\n".join(map(ast.unparse, kept))


def code_digest() -> str:
    return sha256(printed_code().encode()).hexdigest()[:12]


def contest(deals: int) -> pangames.Standings:
    """A shorter contest is the start of a longer one."""
    names: dict[str, Any] = {"computer": pangames.computer}
    exec(printed_code(), names)
    bots = [names["ahead"], pangames.computer("medium")]
    return pangames.compete("panjpar", bots, deals=deals, seed=0)


def first_deals_digest(standings: pangames.Standings) -> str:
    """It changes if the medium level or sampling does."""
    return sha256("".join(deal.dumps() for deal in standings.deals[:2]).encode()).hexdigest()[:12]
