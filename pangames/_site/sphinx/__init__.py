"""The parts of the Sphinx extension. Most have a ``setup`` that joins them to a build."""
