"""Has nbval compare plain text alone: the rest is for browsers, and has its own tests."""

from nbval.plugin import IPyNbFile


def pytest_collectstart(collector):
    if isinstance(collector, IPyNbFile):
        collector.skip_compare += ("text/html", "application/vnd.jupyter.widget-view+json")
