"""Driving the site's worker directly, with no widget."""

from typing import Any

# Given the address of the runtime folder, it leaves `ask(message)` on the page.
START_WORKER = """async (runtime) => {
    const worker = new Worker(`${runtime}worker.js`, { type: "module" });
    worker.postMessage({ manifest: await (await fetch(`${runtime}manifest.json`)).json() });
    window.ask = (message) => new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => {
            if (data.failure) reject(new Error(data.failure.detail));
            if (data.json) resolve(JSON.parse(data.json));
        };
        worker.postMessage({ id: 1, json: JSON.stringify({ to: "play", ...message }) });
    });
}"""


def hard_match(game: str, seats: int, house: dict[str, str], seed: int) -> dict[str, Any]:
    """The message that starts a match between players of the hard level."""
    settings = {"game": game, "seats": [{"level": "hard"}] * seats, "house_rules": house}
    return {"do": "new", "seed": seed, "settings": settings}
