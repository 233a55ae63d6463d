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


def test_editions_that_are_built_side_by_side_share_one_count(capsys):
    early, late = output_of_a_build(12, capsys), output_of_a_build(5, capsys)
    progress.show(early + late, runs=2)
    lines = capsys.readouterr().err.splitlines()[1:]
    assert lines == ["Pages read: 10 of 17", "Pages read: 17 of 17"]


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
