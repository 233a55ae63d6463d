"""The public API. `pangames/__init__.py` names it, and docs/api.md describes it."""
