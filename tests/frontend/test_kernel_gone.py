"""A widget in real JupyterLab, whose kernel is busy, restarted or shut down."""

from playwright.sync_api import expect

from tests.support.browser.play_page import SLOW, at_rest
from tests.support.browser.widgets import button, notice

KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
# It is the widget's own request that takes long, since a kernel may serve widgets beside a cell.
BUSY = """
import pathlib, time
from pangames._widgets.play import play

table = play("pan")
answer = table._answer

def when_let_go(message):
    while not pathlib.Path({flag!r}).exists():
        time.sleep(0.05)
    return answer(message)

table._answer = when_let_go
table
"""


def test_a_busy_kernel_loses_nothing_and_one_that_has_gone_is_named(new_page, jupyterlab, tmp_path):
    flag = tmp_path / "go"
    page = new_page(height=1400, reduced_motion="reduce", allow=["Cannot send", "Canceled future"])
    jupyterlab.run(page, [BUSY.format(flag=str(flag))])
    button(page.locator(".pg"), "Start").click(timeout=SLOW)
    expect(notice(page, "kernel-silent")).to_be_visible(timeout=SLOW)
    expect(notice(page, "python-kernel")).to_have_count(0)
    flag.touch()
    assert at_rest(page) == "move"
    expect(notice(page, "kernel-silent")).to_have_count(0)

    page.evaluate(f"{KERNEL}.restart()")
    button(page, "Hint").click()
    expect(notice(page, "python-kernel")).to_be_visible(timeout=SLOW)

    flag.unlink()
    jupyterlab.wait_for_kernel(page)
    jupyterlab.command(page, "notebook:run-all-cells")
    button(page.locator(".pg"), "Start").click(timeout=SLOW)
    jupyterlab.command(page, "kernelmenu:shutdown")
    expect(notice(page, "python-kernel")).to_be_visible(timeout=SLOW)
