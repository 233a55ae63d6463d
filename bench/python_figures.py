"""Measures the look-ahead bot that book/python.md prints, and writes book/figures/python.json.

python -m bench.python_figures
"""

from time import process_time

from tests.support.figures.files import write_figures
from tests.support.figures.python import code_digest, contest, first_deals_digest

DEALS = 400


def main() -> None:
    standings = contest(DEALS)
    print(f"{standings}\nCPU a deal: {process_time() / DEALS:.2f} s")
    shares = {
        f"{name}-lost": f"{lost / DEALS:.0%}\u00a0±{margin:.0%}"
        for name, lost, margin in zip(
            standings.names, standings.losses, standings.margins, strict=True
        )
    }
    digests = {"code": code_digest(), "first-deals": first_deals_digest(standings)}
    write_figures("python", {"deals": f"{DEALS:,}", **shares, **digests})


if __name__ == "__main__":
    main()
