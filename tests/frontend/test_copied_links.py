"""Every copied link has the address that other machines can open, or says that it has not."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

SHARED = "http://192.168.1.5:8000/"


@pytest.mark.parametrize(
    "address",
    [
        "pan/take.html",
        "house-rules.html",
        "referee.html?game=pan#ask=pan.take&v=1",
    ],
)
def test_a_link_warns_until_the_server_has_an_address_to_share(new_page, served_url, address):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(served_url + address)
    copy = page.get_by_role("button", name="Copy").filter(has_text="link").first
    warning = page.get_by_text("This link works on this machine only.")
    copy.click()
    expect(warning).to_be_visible()
    local = page.evaluate("navigator.clipboard.readText()")
    assert local.startswith(f"{served_url}{urlsplit(address).path}#")

    page.route("**/*.html", lambda route: route.fulfill(headers={"pangames-tables": SHARED}))
    copy.click()
    expect(warning).to_have_count(0)
    assert page.evaluate("navigator.clipboard.readText()") == local.replace(served_url, SHARED)
