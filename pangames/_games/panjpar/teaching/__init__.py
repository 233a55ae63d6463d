"""How Panjpar is taught: its words, its table, and its questions."""
