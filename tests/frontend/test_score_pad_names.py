"""Long names on a phone's score pad."""

from tests.frontend.test_score_pad import KEPT
from tests.support.browser.play_page import store

ROWS = """rows => rows.map((row) => {
  const name = row.querySelector("bdi");
  const cut = name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 3;
  return { cut, height: row.offsetHeight };
})"""


def test_long_names_show_whole_and_make_no_row_taller(new_page, site_url):
    page = new_page(320, 700)
    page.goto(f"{site_url}score.html")
    names = ["Babcia Małgorzata", "Babcia Marianna", "Aleksandra", "Ola", "Jan", "Ewa"]
    store(page, "score-pad", [KEPT | {"names": names, "deals": []}])
    page.reload()
    page.locator(".pg-pad-player").first.wait_for()
    rows = page.locator(".pg-pad-player").evaluate_all(ROWS)
    assert rows == [{"cut": False, "height": rows[-1]["height"]}] * len(names)
