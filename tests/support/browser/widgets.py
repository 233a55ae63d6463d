"""Finding the widgets of the built book, putting others on a bare page, and working them."""

import json
import re
from html import escape

from pangames._site.build.editions import translations
from pangames._teaching.text import plain
from pangames._widgets import bundle

WIDGET = re.compile(
    r'data-pg="(\w+)"[^>]*>\s*<script type="application/json">(.*?)</script>', re.DOTALL
)
MARKUP = "<img src=x onerror=alert(1)>"


def english_pages(site):
    others = {site / edition.code for edition in translations()}
    return [path for path in sorted(site.rglob("*.html")) if others.isdisjoint(path.parents)]


def widgets_of(path, kind):
    """The data of a built page's widgets of this kind, in order."""
    widgets = WIDGET.findall(path.read_text(encoding="utf-8"))
    return [json.loads(text) for its_kind, text in widgets if its_kind == kind]


def pages_with(site, kind):
    """Each English page that has widgets of this kind, with their data in order."""
    found = {}
    for path in english_pages(site):
        if data := widgets_of(path, kind):
            found[path] = data
    assert found, f"the book has no {kind}"
    return found


def widgets_on(page, kind):
    return page.locator(f'.pg[data-pg="{kind}"]')


def bare_page(folder, kind, *data):
    """The address of a page that holds nothing but these widgets."""
    widgets = "".join(
        f'<div class="pg" data-pg="{escape(kind)}"><script type="application/json">'
        + json.dumps(each).replace("<", "\\u003c")
        + "</script></div>"
        for each in data
    )
    path = folder / f"{kind}.html"
    path.write_text(
        '<!doctype html><html lang="en" data-content_root="./"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width"><title>Widgets</title>'
        f"<style>body {{ margin: 16px }} {bundle.stylesheet()}</style>"
        f"<main>{widgets}</main><script>{bundle.script()}</script>",
        encoding="utf-8",
    )
    return path.as_uri()


def button(widget, name):
    return widget.get_by_role("button", name=name, exact=True)


def card(widget, code):
    return widget.locator(f'[data-card="{code}"]')


def notice(widget, its_id):
    return widget.locator(f'[data-notice="{its_id}"]')


def storage_warning(widget, problem):
    return widget.locator(f'[data-problem="{problem}"]').filter(visible=True)


def shown_cards(widget):
    cards = widget.locator("[data-card]")
    return sorted(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))


def face_up(scene):
    places = scene["hands"] + scene["zones"]
    return sorted(
        c for place in places for c in [*place["cards"], *place.get("covers", {}).values()]
    )


def written(text):
    """A `Text` as the page's characters."""
    signs = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}

    def characters(part):
        if isinstance(part, str):
            return part
        return part["card"][:-1] + signs[part["card"][-1]] if "card" in part else plain([part])

    return "".join(map(characters, text))


def keys_with(choice, tone):
    """The keys that name an answer in full, and whose notice has this tone."""
    notices = choice["notices"].items()
    return [key for key, notice in notices if notice["tone"] == tone and "#" not in key]


def answer(widget, choice, key, check="Check"):
    """Give the answer whose notice has this key. Cards are picked in the reverse of its order."""
    if choice["options"]:
        widget.locator(f'input[type="radio"][value="{key}"]').check()
        button(widget, check).click()
        return
    action, *cards = key.split()
    for code in reversed(cards):
        card(widget, code).click()
    widget.locator(f'[data-action="{action}"]').click()


def hand(seat, name, cards=(), hidden=0):
    fixed = {"tag": "", "score": "", "active": not seat}
    return {"id": f"hand-{seat}", "name": name, "cards": list(cards), "hidden": hidden, **fixed}


def scene(hands, zones=()):
    unmarked = {"lit": [], "faulty": [], "flows": []}
    return {"hands": hands, "zones": list(zones), "spoken": {"Hand": "You hold a few."}, **unmarked}


def _marked(tone):
    return {"id": tone, "tone": tone, "say": [f"That is {tone}."], "rules": ["beat"]}


def quiz_of(name, *scenes):
    """A question on each scene: pick the first card of the hand, or say yes if there is none."""
    questions = []
    for number, table in enumerate(scenes):
        cards = table["hands"][0]["cards"]
        keys = [f"check {code}" for code in cards] or ["yes", "no"]
        choice = {
            "prompt": ["Which?"],
            "options": [] if cards else [{"id": key, "label": [key]} for key in keys],
            "buttons": [{"id": "check", "label": "Check", "cards": True}] if cards else [],
            "cards": cards,
            "single": True,
            "notices": {key: _marked("wrong" if n else "right") for n, key in enumerate(keys)},
        }
        questions.append(
            {"id": f"{name}-{number}", "rule": "beat", "scene": table, "choice": choice}
        )
    rules = {"beat": {"title": "Beating", "text": ["Higher wins."], "href": "rules.html#beat"}}
    return {"id": name, "game": "panjpar", "title": name, "questions": questions, "rules": rules}
