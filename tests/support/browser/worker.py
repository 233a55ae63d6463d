"""Driving the site's worker directly, with no widget."""

from typing import Any

# Given the address of the runtime folder, it leaves `ask(message)` on the page. A message is for
# "play" unless it says otherwise.
START_WORKER = """async (runtime) => {
    const manifest = await (await fetch(`${runtime}manifest.json`)).json();
    const worker = new Worker(runtime + manifest.worker, { type: "module" });
    worker.postMessage({ manifest, touchPoints: 0 });
    window.askJson = (json) => new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => {
            if (data.failure || data.lacks) reject(new Error(data.lacks ?? data.failure.detail));
            if (data.json) resolve(data.json);
        };
        worker.postMessage({ id: 1, json });
    });
    window.ask = (message) => askJson(JSON.stringify({ to: "play", ...message })).then(JSON.parse);
}"""


def hard_match(game: str, seats: int, house: dict[str, str], seed: int) -> dict[str, Any]:
    """The message that starts a match between players of the hard level."""
    settings = {"game": game, "seats": [{"level": "hard"}] * seats, "house_rules": house}
    return {"do": "new", "seed": seed, "settings": settings}
