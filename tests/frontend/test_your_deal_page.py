from playwright.sync_api import expect

from tests.live.test_your_deal import SHORT, endless
from tests.support.browser.navigation import (
    RUNTIME_START,
    from_front_page,
    phone,
    press,
    scrolls_sideways,
)

MARKUP = "<img src=x onerror=alert(1)>"


def your_deal_page(new_page, site_url):
    page = phone(new_page)
    from_front_page(page, site_url, "Your own deal")
    return page, page.get_by_role("textbox", name="Paste a deal file")


def upload(page, data):
    with page.expect_file_chooser() as opened:
        press(page, "Upload a file")
    opened.value.set_files({"name": "mine.toml", "mimeType": "text/plain", "buffer": data})


def test_a_pasted_deal_is_mended_and_then_narrated(new_page, site_url):
    page, box = your_deal_page(new_page, site_url)
    good = SHORT.replace("Jan", MARKUP) + f'about = "{MARKUP}"\ntitle = "{MARKUP}"'
    broken = good.replace('"9h 10c Jd"', "9h 10c Jd")
    box.fill(broken)
    press(page, "Narrate it")
    expect(page.get_by_role("alert")).to_contain_text("line 4", timeout=RUNTIME_START)
    press(page, "Go to line 4")
    assert page.evaluate("getSelection().toString()") == "pile = 9h 10c Jd"
    upload(page, b"\x89PNG\0\xff")
    expect(page.get_by_role("alert")).to_contain_text("mine.toml: This is a binary file")
    upload(page, SHORT.replace("play Kd", "play Kc").encode())
    expect(page.get_by_role("alert")).to_contain_text("mine.toml, move 2")
    expect(box).to_have_value(broken)

    box.fill(good)
    press(page, "Narrate it")
    expect(page.locator(".pg-remark")).to_contain_text(MARKUP)
    press(page, "Next")
    expect(page.locator(".pg-narration")).to_contain_text("You play")
    page.get_by_label("Watch as").select_option(label=MARKUP)
    expect(page.locator(".pg-narration")).to_contain_text("Żaneta plays")
    expect(page.locator("main img")).to_have_count(0)
    assert not scrolls_sideways(page)


def test_the_example_an_upload_and_the_longest_deal(new_page, site_url):
    page, box = your_deal_page(new_page, site_url)
    press(page, "Try an example")
    expect(page.locator(".pg-stepper")).to_contain_text("Hassan", timeout=RUNTIME_START)
    press(page, "Play on from here")
    expect(page.get_by_role("button", name="Attack", exact=True)).to_be_visible(
        timeout=RUNTIME_START
    )
    upload(page, SHORT.encode("utf-16"))
    expect(page.locator(".pg-stepper:visible")).to_contain_text("Żaneta")
    expect(box).to_have_value(SHORT)

    upload(page, endless(10_000).encode())
    expect(page.locator(".pg-counter")).to_have_text("1 / 101", timeout=RUNTIME_START)
    page.keyboard.press("End")
    press(page, "Moves 101 to 200")
    expect(page.locator(".pg-narration")).to_contain_text("Turn 101", timeout=RUNTIME_START)
    page.get_by_label("Part").select_option(label="Moves 9,901 to 10,000")
    expect(page.locator(".pg-narration")).to_contain_text("Turn 9901", timeout=RUNTIME_START)

    upload(page, b"#" * 3_000_000)
    expect(page.get_by_role("alert")).to_contain_text("limit of 1 MB")
