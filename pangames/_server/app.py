"""The web application, apart from how it is run."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.routing import Mount

from .files import SiteFiles


def create_app(site: Path, data: Path) -> Starlette:
    """``site`` is a built book, and ``data`` the folder for what the server stores."""
    app = Starlette(routes=[Mount("/", SiteFiles(directory=site, html=True))])
    app.state.data = data
    return app
