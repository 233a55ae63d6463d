"""A deal passed on as a link or as a page, and the way from a step to the board."""

from playwright.sync_api import expect

from pangames._cli import main
from tests.live.test_your_deal import SHORT, endless
from tests.support.browser.navigation import copied_link, phone, press
from tests.widgets.test_deal_links import run
from tests.widgets.test_deal_page import MARKED_UP, MARKUP


def test_a_link_opens_for_someone_else_who_downloads_the_page(new_page, served_url, tmp_path):
    sender = phone(new_page)
    sender.goto(f"{served_url}your-deal.html")
    sender.get_by_role("textbox").fill(MARKED_UP)
    press(sender, "Narrate it", "Next")
    link = copied_link(sender)

    page = phone(new_page)
    page.goto(f"{served_url}your-deal.html")
    page.get_by_role("textbox").fill("half typed")
    page.goto(link[:-20])
    expect(page.locator("[data-notice=link-damaged]")).to_be_visible()
    page.goto(link)
    expect(page.locator(".pg-narration")).to_contain_text("You play")
    expect(page.get_by_role("textbox")).to_have_value("half typed")
    with page.expect_download() as download:
        press(page, "Download as a page")
    download.value.save_as(tmp_path / "deal.html")

    page.goto((tmp_path / "deal.html").as_uri())
    expect(page).to_have_title(MARKUP)
    expect(page.locator(".pg-remark")).to_contain_text(MARKUP)
    press(page, "Next", "Next")
    expect(page.locator(".pg-narration")).to_contain_text("</script><img> plays")
    expect(page.locator("img, a")).to_have_count(0)


def test_the_page_works_in_a_sandboxed_frame_and_asks_for_nothing(page, tmp_path):
    (tmp_path / "deal.toml").write_text(endless(101))
    assert main(["show", str(tmp_path / "deal.toml"), "--html", str(tmp_path / "deal.html")]) == 0
    blog = '<iframe src="deal.html" sandbox="allow-scripts" width="600" height="700"></iframe>'
    (tmp_path / "blog.html").write_text(blog)
    asked = []
    page.on("request", lambda request: asked.append(request.url.rsplit("/", 1)[-1]))
    page.goto((tmp_path / "blog.html").as_uri())
    frame = page.frame_locator("iframe")
    expect(frame.locator(".pg-counter")).to_have_text("1 / 101")
    assert page.evaluate("document.activeElement === document.body")
    press(frame, "Table in words, and card colours")
    frame.get_by_text("Four-colour pack").click()
    expect(frame.locator("html")).to_have_attribute("data-pg-pack", "four")
    frame.locator(".pg-table").press("End")
    press(frame, "Move 101")
    expect(frame.locator(".pg-narration")).to_contain_text("Turn 101")
    assert asked == ["blog.html", "deal.html"]


def test_a_step_leads_to_the_board_except_on_the_front_page(page, served_url):
    page.goto(served_url)
    expect(page.get_by_role("button", name="Copy link")).to_be_visible()
    expect(page.get_by_role("button", name="Analyse")).to_have_count(0)
    page.goto(f"{served_url}your-deal.html")
    page.get_by_role("textbox").fill(SHORT)
    press(page, "Narrate it", "Next")
    addresses = []
    page.on("framenavigated", lambda frame: addresses.append(frame.url))
    press(page, "Analyse")
    page.wait_for_url("**/pan/analyse.html*")
    expect(page.locator(".pg-table:visible .pg-name")).to_have_count(2)
    assert run(addresses[0])[0]["moves"] == 1
