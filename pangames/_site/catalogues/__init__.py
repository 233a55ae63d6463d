"""The translators' tool, which `make translations` runs: see docs/translating.md."""
