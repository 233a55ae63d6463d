"""Getting about the built book as a newcomer with a phone does."""

from playwright.sync_api import expect

RUNTIME_START = 90_000  # milliseconds to allow for the runtime to start


def phone(new_page, **options):
    return new_page(width=360, height=740, **options)


def from_front_page(page, site_url, title):
    page.goto(site_url)
    page.get_by_role("button", name="Chapters", exact=True).click()
    page.locator("#menu").get_by_role("link", name=title, exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(title)


def press(scope, *names):
    for name in names:
        scope.get_by_role("button", name=name, exact=True).click()


def choose_house_rules(page, site_url, *labels):
    from_front_page(page, site_url, "House rules")
    for label in labels:
        page.get_by_role("radio", name=label).check()


def copied_link(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, "Copy link")
    expect(page.get_by_text("Link copied.")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def stored_house_rules(page):
    return page.evaluate("JSON.parse(localStorage.getItem('pangames.house-rules'))")


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
