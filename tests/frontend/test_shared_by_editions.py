"""What one edition has stored or sent, as another shows it."""

from playwright.sync_api import expect

from tests.support.browser.friends_page import Friend
from tests.support.browser.play_page import at_rest, store, stored
from tests.support.browser.widgets import button, notice
from tests.support.poor_deals import POOR_DEFENCE
from tests.support.server_process import Server
from tests.support.shared_tables import UNHURRIED, Client


def test_a_table_keeps_its_invitations_language_and_panjpar_leads_to_english(
    new_page, site, tmp_path
):
    with Server(site, tmp_path, UNHURRIED, seeded=True) as server:
        pan = Client(server).open("pan", 3, "")
        friend = Friend(new_page, f"{server.url}pl/friends.html#table={pan.id}&v=1")
        page = friend.page
        friend.click("Usiądź do stołu")
        expect(page.get_by_label("Link z zaproszeniem")).to_have_value(page.url)
        expect(page.locator(".pg-seat-list")).to_contain_text("Gracz 1")
        page.locator("footer").get_by_role("link", name="English").click()
        friend.sees("You have a seat for Pan")

        panjpar = Client(server).open("panjpar", 2, "Amir")
        link = f"friends.html#table={panjpar.id}&v=1"
        page.goto(f"{server.url}pl/{link}")
        notice(page, "english-only").get_by_role("link").click()
        friend.sit()
        page.goto(f"{server.url}pl/friends.html")
        rows = page.locator(".pg-my-tables a")
        expect(rows).to_contain_text(["Panjpar: Amir", "Pan: Gracz 1"])
        expect(rows.first).to_have_attribute("href", server.url + link)
        expect(rows.first).to_have_attribute("hreflang", "en")
        page.close()


def test_a_fresh_puzzle_is_told_again_in_the_pages_language(page, served_url):
    searches = []

    def fix_seed(route):
        request = route.request.post_data_json
        if request.get("do") == "fresh":
            searches.append({**request, "language": None})
            request["seed"] = 0
        route.continue_(post_data=request)

    page.route("**/api/engine", fix_seed)
    page.goto(f"{served_url}pan/puzzles.html#fresh")
    button(page, "New puzzle").click()
    at_rest(page)
    english = stored(page, "fresh-puzzles")["pan"]["current"]
    page.goto(f"{served_url}pl/pan/puzzles.html#fresh")
    at_rest(page)
    polish = stored(page, "fresh-puzzles")["pan"]["current"]
    assert searches[0] == searches[1]
    assert polish["key"] == english["key"]
    assert polish["task"] != english["task"]
    assert stored(page, "puzzle.pan.fresh")["puzzle"] == polish["file"]


def test_kept_deals_and_boards_are_listed_in_the_pages_language(page, served_url):
    page.goto(f"{served_url}pan/analyse.html")
    names = [{"name": name, "shown": name} for name in ("Player 1", "Bot 2", "Ola")]
    deal = {"id": "a", "game": "pan", "time": 1, "file": None, "where": "computer", "loser": 1}
    deal |= {"level": "easy", "names": names, "persons": [0], "inherited": 0}
    store(page, "finished-deals", [deal, deal | {"id": "b", "where": "device", "persons": [0, 2]}])
    button(page, "Set up a position").click()
    button(page, "Random deal").click()
    button(page, "Analyse this position").click()
    expect(page.locator(".pg-analysis > .pg-title")).to_have_text("Player 1 and Player 2")
    [board] = stored(page, "boards").values()
    del board["language"]
    store(page, "boards", {"older": board | {"time": 1}, "newer": board})

    page.goto(f"{served_url}pl/pan/analyse.html")
    expect(page.locator(".pg-other-board bdi")).to_have_text("Gracz 1 i Gracz 2")
    page.goto(f"{served_url}pl/progress.html")
    expect(page.locator(".pg-deal-about p")).to_have_text(
        ["Z 2 komputerami, na poziomie łatwym", "Gracz 1, Bot 2 i Ola na tym urządzeniu"]
    )


def test_a_panjpar_deal_on_the_polish_page_leads_to_english(page, served_url):
    page.goto(f"{served_url}pl/your-deal.html")
    page.get_by_role("textbox").fill(POOR_DEFENCE)
    button(page, "Opisz rozdanie").click()
    notice(page, "english-only").get_by_role("link").click()
    expect(page.locator("html")).not_to_have_attribute("lang", "pl")
    expect(page.locator(".pg-deal-viewer")).to_contain_text("Hassan")
