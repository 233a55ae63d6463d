"""Every address that the first release gave out still leads somewhere."""

import json
import re

from tests.support.paths import ROOT

# By page: its anchors, and the ids of its narrated deals. Add to this file, and never take away.
RELEASED = json.loads((ROOT / "tests/data/released-links.json").read_text("utf-8"))
STORY = re.compile(r'data-pg="story"[^>]*><script type="application/json">(.*?)</script>')


def test_every_released_page_and_anchor_is_in_the_site(site):
    lost = [
        f"{page}#{anchor}"
        for page, released in RELEASED.items()
        for anchor in released["anchors"]
        if f' id="{anchor}"' not in (site / page).read_text("utf-8")
    ]
    assert lost == []


def test_every_released_deal_is_on_its_page_or_forwarded_from_it(site):
    def shows(page, deal):
        html = page.read_text("utf-8")
        if forwarded := re.search(rf'\["{deal}", "([^"]+\.html)"\]', html):
            return shows(page.parent / forwarded[1], deal)
        return deal in [json.loads(story)["id"] for story in STORY.findall(html)]

    deals = [(page, deal) for page, released in RELEASED.items() for deal in released["deals"]]
    assert deals
    assert [(page, deal) for page, deal in deals if not shows(site / page, deal)] == []
