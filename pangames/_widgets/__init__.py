"""The Python half of each widget: its data, and a fallback that needs no script."""
