import shutil

from playwright.sync_api import expect

from pangames._site.build.sources import BOOK
from tests.support.browser.widgets import button


def test_a_chapter_opens_as_a_notebook_and_its_deal_steps(new_page, jupyterlab):
    shutil.copytree(BOOK / "deals", jupyterlab.folder / "deals", dirs_exist_ok=True)
    shutil.copyfile(BOOK / "index.md", jupyterlab.folder / "chapter.md")
    page = new_page(height=1400)
    page.goto(f"{jupyterlab.url}lab?reset&token={jupyterlab.token}")
    expect(page.locator(".jp-Launcher")).to_be_visible(timeout=120_000)
    page.get_by_text("chapter.md", exact=True).click(button="right")
    page.get_by_role("menu").get_by_text("Open With").click()
    page.get_by_role("menuitem", name="Notebook", exact=True).click()
    jupyterlab.wait_for_kernel(page)
    jupyterlab.command(page, "notebook:run-all-cells")
    deal = page.locator(".pg-live").first
    button(deal, "Next").click(timeout=60_000)
    expect(deal.get_by_role("slider", name="Step")).to_have_value("2")
