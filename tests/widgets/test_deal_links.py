"""The links of docs/links.md that hold a deal, written and read by the page's own module."""

import json
import subprocess
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from random import Random
from urllib.parse import parse_qsl, urlsplit

from pangames._dealfile.decoding import MAX_BYTES
from pangames._widgets import bundle
from tests.live.test_your_deal import SHORT, endless

# Released, so it must open for ever.
PACKED = (
    "eJxLT8xNVbBVUCpIzFPiKshJrEwtKgbyo5WO7k7MSy1JVNJRUPICysVyZSTmpUCkApNBot"
    "4pQMGCzBywdssMBUODZAWvFCWu3PyyVIg6kHEKEMVgJlgHAJsnIPI"
)
SAMPLE = f"#deal={PACKED}&moves=1&v=1"
PROGRAM = """
import { readFileSync } from "node:fs";
const { module, jobs } = JSON.parse(readFileSync(0, "utf8"));
const { readDealLink, writeDealLink } = await import(module);
const results = [];
for (const job of jobs) {
  const reading = typeof job === "string";
  globalThis.location = new URL(reading ? job : "", "http://book.test/your-deal.html");
  const result = reading ? readDealLink() : writeDealLink(job);
  results.push(await result.catch((error) => error.id ?? error.stack));
}
console.log(JSON.stringify(results));
"""


def run(*jobs):
    """Reads each address, and writes a link for each deal. A refusal gives its id."""
    given = json.dumps({"module": (bundle.JS / "deal-links.js").as_uri(), "jobs": jobs})
    command = ["node", "--input-type=module", "--eval", PROGRAM]
    return json.loads(subprocess.check_output(command, input=given, encoding="utf-8"))


def link_of(data):
    return f"#deal={urlsafe_b64encode(zlib.compress(data)).decode().rstrip('=')}&v=1"


def test_the_released_sample_opens_and_an_anchor_is_no_link():
    assert run(SAMPLE, "#menu") == [{"file": SHORT, "moves": 1}, None]


def test_a_link_is_as_documented_and_gives_back_its_deal():
    deals = [{"file": SHORT + 'title = "پنج‌پر 🂡"', "moves": 0}, {"file": endless(10_000)}]
    links = run(*deals)
    assert run(*links) == deals
    (_, packed), *rest = parse_qsl(urlsplit(links[0]).fragment)
    assert zlib.decompress(urlsafe_b64decode(packed + "==")).decode() == deals[0]["file"]
    assert rest == [("moves", "0"), ("v", "1")]


def test_a_link_that_is_cut_short_or_changed_is_refused():
    cut = [SAMPLE[:end] for end in range(len("#deal="), len(SAMPLE))]
    gaps = [SAMPLE.replace(PACKED, PACKED[:at] + PACKED[at + 4 :]) for at in range(len(PACKED))]
    changed = [
        SAMPLE.replace("moves=1", "moves=-1"),
        SAMPLE.replace("moves", "move"),
        SAMPLE.replace(PACKED, "%3Cb%3E"),
        "#moves=1&v=1",
        link_of(b"\xff not UTF-8"),
    ]
    assert set(run(*cut, *gaps, *changed)) == {"link-damaged"}
    assert run(SAMPLE.replace("v=1", "v=2")) == ["link-newer"]


def test_a_link_is_bounded_both_packed_and_unpacked():
    largest, larger = run(link_of(b"#" * MAX_BYTES), link_of(b"#" * (MAX_BYTES + 1)))
    assert (len(largest["file"]), larger) == (MAX_BYTES, "link-too-large")
    fits, too_long = run(*({"file": Random(1).randbytes(size).hex()} for size in (4500, 6000)))
    assert 6000 < len(fits) <= 8000
    assert too_long == "link-too-long"
