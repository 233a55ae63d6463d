"""Builds the whole site, pages and runtime, for ``pangames build`` and ``pangames serve``."""

from .cache import cached_site
from .errors import BuildError
from .output import build

__all__ = ["BuildError", "build", "cached_site"]
