"""The book's search, in place of Sphinx's: what can be found, and the page that finds it."""
