from playwright.sync_api import expect

from pangames._site.sources import BOOK


def test_a_deal_steps_in_jupyterlab_and_python_sees_it(new_page, jupyterlab):
    page = new_page(height=1400)
    deal = BOOK / "deals/panjpar/seven-of-hearts.toml"
    jupyterlab.run(page, [f"from pangames import show\ndeal = show({str(deal)!r})\ndeal"])
    page.locator(".jp-OutputArea").get_by_role("button", name="Next").click(timeout=60_000)
    page.locator(".jp-Cell .cm-content").first.click()
    jupyterlab.command(page, "notebook:insert-cell-below")
    page.locator(".jp-Cell .cm-content").nth(1).fill("print('step', deal.state['step'])")
    jupyterlab.command(page, "notebook:run-cell")
    expect(page.locator(".jp-OutputArea-output").last).to_have_text("step 1")
