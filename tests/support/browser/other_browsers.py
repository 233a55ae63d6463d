"""Real Firefox and real WebKit, which Playwright cannot drive: it needs patched builds.

Both obey the W3C's WebDriver commands, of which the tests use a few. WebKit takes them over HTTP.
Firefox takes them on its own Marionette port, so it needs no geckodriver, which Debian lacks.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import httpx
import pytest

from .meant_presses import MEANT_PRESSES

PATIENCE = 120  # seconds
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # the standard's key for a reference to one
_FIND = """const [selector, name] = arguments;
const label = (el) => (el.querySelector("[aria-label]") ?? el).getAttribute("aria-label");
const named = (el) => [label(el), el.textContent.trim()].includes(name);
const el = [...document.querySelectorAll(selector)].find(
  (el) => el.getClientRects().length && (name === null || named(el)));
el?.scrollIntoView({ block: "center", behavior: "instant" });
const usable = el && !el.matches("[aria-disabled=true]") && !el.getAnimations().length;
return usable ? el : null;"""


class DriverError(Exception):
    pass


def until(attempt, what):
    """The first true result. A page that is being drawn may refuse an attempt or two."""
    deadline, refusal = time.monotonic() + PATIENCE, None
    while time.monotonic() < deadline:
        try:
            if result := attempt():
                return result
        except (DriverError, OSError, httpx.ConnectError) as error:
            refusal = error
        time.sleep(0.05)
    raise AssertionError(f"Gave up waiting for {what}. Last refusal: {refusal}")


class Tab:
    """``send(command, parameters)`` speaks to the browser."""

    def __init__(self, send):
        self.send = send

    def go(self, url):
        self.send("Navigate", {"url": url})
        self.run("window.eval(arguments[0])", MEANT_PRESSES)

    def run(self, script, *arguments):
        return self.send("ExecuteScript", {"script": script, "args": arguments})

    def find(self, selector, name=None):
        """Waits for an element that is on show, enabled and at rest, with any ``name`` given."""
        return until(lambda: self.run(_FIND, selector, name), f"{selector} {name or ''}")

    def click(self, selector, name=None):
        def attempt():
            element = self.run(_FIND, selector, name)
            return element and self.send("ElementClick", {"id": element[_ELEMENT]}) is None

        until(attempt, f"{selector} {name or ''} to take a click")

    def press(self, *names):
        for name in names:
            self.click("button", name)

    def tap(self, selector, times=1):
        """Near its left edge, which is all that shows of a card in a fan."""
        box = self.run("return arguments[0].getBoundingClientRect().toJSON()", self.find(selector))
        x, y = round(box["x"] + 8), round(box["y"] + box["height"] / 2)
        move = {"type": "pointerMove", "origin": "viewport", "x": x, "y": y}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": [move, *press * times]}
        self.send("PerformActions", {"actions": [mouse]})

    def text(self, selector):
        return self.run("return arguments[0].textContent", self.find(selector))


def _program(*names):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    return pytest.fail(f"{names[0]} is not installed. Run: make browsers", pytrace=False)


@contextmanager
def _running(command, home, **variables):
    """With a home of its own, and in a process group of its own, which ends with it."""
    env = {key: value for key, value in os.environ.items() if not key.startswith("XDG_")}
    env |= {"HOME": str(home), **variables}
    with (
        (home / "log").open("w") as log,
        subprocess.Popen(command, env=env, stdout=log, stderr=log, start_new_session=True) as child,
    ):
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGTERM)


@contextmanager
def _closed_port():
    """Held, but not listened on. As a browser's proxy, it refuses all but loopback."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def firefox(home):
    with ExitStack() as stack:
        proxy = stack.enter_context(_closed_port())
        preferences = {
            "marionette.port": 0,
            "network.dns.disabled": True,
            "network.trr.mode": 5,
            "network.proxy.type": 1,
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
            **{f"network.proxy.{scheme}_port": proxy for scheme in ("http", "ssl")},
        }
        lines = [f'user_pref("{key}", {json.dumps(value)});' for key, value in preferences.items()]
        (home / "user.js").write_text("\n".join(lines))
        options = ["--headless", "--marionette", "--no-remote", "--profile", home]
        stack.enter_context(_running([_program("firefox-esr", "firefox"), *options], home))
        port = until((home / "MarionetteActivePort").read_text, f"Firefox: see {home / 'log'}")
        connection = socket.create_connection(("127.0.0.1", int(port)), PATIENCE)
        stream = stack.enter_context(stack.enter_context(connection).makefile("rb"))

        def receive():
            length = b""
            while (byte := stream.read(1)) != b":":
                assert byte, f"Firefox has stopped: see {home / 'log'}"
                length += byte
            return json.loads(stream.read(int(length)))

        def send(command, parameters):
            message = json.dumps([0, 1, f"WebDriver:{command}", parameters])
            connection.sendall(f"{len(message)}:{message}".encode())
            *_, error, result = receive()
            if error:
                raise DriverError(error["message"])
            return result.get("value")

        receive()  # its greeting
        send("NewSession", {})
        send("SetWindowRect", {"width": 520, "height": 900})
        yield Tab(send)


_PATHS = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "ElementClick": "element/{id}/click",
    "PerformActions": "actions",
}


@contextmanager
def webkit(home):
    with ExitStack() as stack:
        proxy = f"127.0.0.1:{stack.enter_context(_closed_port())}"
        with _closed_port() as port:
            screen = [_program("xvfb-run"), "--auto-servernum", "-s", "-screen 0 1280x1024x24"]
            driver = [_program("WebKitWebDriver"), f"--port={port}", "--host=127.0.0.1"]
        quiet = {"NO_AT_BRIDGE": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        stack.enter_context(_running([*screen, *driver], home, TMPDIR=str(home), **quiet))
        client = httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False
        )
        stack.enter_context(client)
        until(lambda: client.get("/status").is_success, f"WebKit: see {home / 'log'}")

        def post(path, parameters):
            response = client.post(path, json=parameters)
            if response.is_error:
                raise DriverError(response.text)
            return response.json()["value"]

        through = {"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]}
        wanted = {"alwaysMatch": {"proxy": {"proxyType": "manual", **through}}}
        session = f"/session/{post('/session', {'capabilities': wanted})['sessionId']}"
        stack.callback(client.delete, session)

        def send(command, parameters):
            return post(f"{session}/{_PATHS[command].format(**parameters)}", parameters)

        yield Tab(send)
