"""The page for teachers, printed and followed."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_plan_prints_whole_on_a_page_of_its_own(page, site_url, paper):
    page.goto(f"{site_url}teachers.html")
    printed = [each.extract_text() for each in PdfReader(BytesIO(page.pdf(format=paper))).pages]
    plans = [text for text in printed if "A lesson on" in text]
    assert [text.count("With time to spare") for text in plans] == [1, 1]


def test_a_plan_opens_the_projector_and_the_class_link(page, site_url):
    page.goto(f"{site_url}teachers.html")
    page.get_by_role("link", name="The first turns").click()
    expect(page.get_by_role("dialog")).to_contain_text("The first turns")
    page.go_back()
    page.get_by_role("link", name="the class link", exact=True).first.click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
