"""A reader of the made-up language presses every control, and meets no word in Latin letters."""

import os
import re
import subprocess
import sys

import pytest

from tests.support.browser.hosts import NO_PYODIDE, hosting
from tests.support.browser.words_met import watch_words, words_met
from tests.support.made_up_language import CODE, disguised, latin_words, write_made_up_language
from tests.support.paths import ROOT

# Each page, and a message that it shows only once something has been pressed.
PAGES = {
    "panjpar/index": "Back to the narration",
    "panjpar/computer": "Hint",
    "pan/index": "Link copied.",  # without it the edition would not teach Pan
    "pan/puzzles": "Looking for one…",
    "pan/analyse": "Cancel",
    "pan/practice": "Check",
    "referee": "Link copied.",
    "score": "Game over",
    "your-deal": "Reading the deal…",
    "progress": "Your record is in a file",
    "house-rules": "Link copied.",
}
ADDRESS_OR_FILE = re.compile(r'http://\S+|\S+\.(?:json|html|toml)|^game = "\w+"')
# Of controls that look alike, only the first is pressed.
PRESS_EVERYTHING = """async () => {
  let waiting = 0;
  const fetchNow = window.fetch;
  window.print = () => {};
  navigation.onnavigate = (event) => event.destination.sameDocument || event.preventDefault();
  window.fetch = (...request) => (waiting++, fetchNow(...request).finally(() => waiting--));
  const pause = () => new Promise((done) => setTimeout(done, 40));
  const look = (el) => `${el.className} ${el.name} ${el.textContent.replace(/[\\dJQKA♣♦♥♠]/g, "")}`;
  const pressed = new Set();
  for (let idle = 0; idle < 10; ) {
    const next = [...document.querySelectorAll("main :is(button, summary, [type=radio])")]
      .filter((el) => el.checkVisibility() && !el.disabled && el.ariaDisabled !== "true")
      .find((el) => !pressed.has(look(el)));
    if (next) pressed.add(look(next));
    next?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
    do await pause();
    while (waiting);
    idle = next ? 0 : idle + 1;
  }
}"""


@pytest.fixture
def edition_url(tmp_path, forget_added_languages):
    folder = write_made_up_language(tmp_path, PAGES).folder
    command = ["-m", "pangames._site.build.preview", "--lang", folder, "--out", tmp_path / "site"]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}  # for its grammar
    subprocess.run([sys.executable, *command, *PAGES], env=environment, check=True)
    with hosting(tmp_path / "site", NO_PYODIDE) as server:
        yield f"{server.url}{CODE}/"


def test_no_text_or_spoken_label_escapes_the_catalogues(new_page, edition_url):
    for name, reached in PAGES.items():
        page = watch_words(new_page(width=390, reduced_motion="reduce"))
        page.goto(f"{edition_url}{name}.html")
        page.evaluate(PRESS_EVERYTHING)
        met = words_met(page)
        assert disguised(reached) in met, name
        assert [text for text in met if latin_words(ADDRESS_OR_FILE.sub("", text))] == [], name
        page.close()
