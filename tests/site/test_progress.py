import io
import sys

from pangames._site.build import progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


def output_of_a_build(pages, capsys):
    for done in range(pages + 1):
        progress.report(done, pages)
    return ["Running Jupyter-Book\n", *capsys.readouterr().out.splitlines(keepends=True), "Done\n"]


def test_a_log_gets_a_few_plain_lines_and_stdout_nothing(capsys):
    progress.show(output_of_a_build(23, capsys))
    shown = capsys.readouterr()
    assert shown.out == ""
    assert shown.err.splitlines()[1:] == [f"Pages read: {done} of 23" for done in (10, 20, 23)]


def test_a_terminal_gets_a_bar(capsys, monkeypatch):
    output = output_of_a_build(23, capsys)
    monkeypatch.setattr(sys, "stderr", Terminal())
    progress.show(output)
    assert "| 0/23 [" in sys.stderr.getvalue()
    assert "Pages read" not in sys.stderr.getvalue()


def test_output_is_read_to_its_end_when_there_are_no_pages_to_count(capsys, monkeypatch):
    output = iter(output_of_a_build(0, capsys))
    monkeypatch.setattr(sys, "stderr", Terminal())
    progress.show(output)
    assert list(output) == []
    assert sys.stderr.getvalue() == "Building the book…\n"
