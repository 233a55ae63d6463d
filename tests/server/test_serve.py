import socket

import pytest
from starlette.testclient import TestClient

from pangames import PangamesError
from pangames._server import create_app, run, serve


@pytest.fixture
def client(tmp_path):
    (tmp_path / "runtime").mkdir()
    (tmp_path / "index.html").write_text("<p>Pan</p>" * 500)
    (tmp_path / "runtime/python.wasm").write_bytes(bytes(50_000))
    return TestClient(create_app(tmp_path, tmp_path / "data"))


@pytest.mark.parametrize(
    ("path", "kind"), [("/", "text/html"), ("/runtime/python.wasm", "application/wasm")]
)
def test_files_are_compressed_and_can_be_revalidated(client, path, kind):
    packed = client.get(path)
    assert packed.headers["content-type"].startswith(kind)
    assert packed.headers["cache-control"] == "no-cache"
    assert int(packed.headers["content-length"]) < len(packed.content) / 10
    assert client.get(path, headers={"if-none-match": packed.headers["etag"]}).status_code == 304
    plain = client.get(path, headers={"accept-encoding": "gzip;q=0"})
    assert "content-encoding" not in plain.headers
    assert plain.content == packed.content


def test_only_a_versioned_asset_is_kept_for_ever(client):
    assert "immutable" in client.get("/runtime/python.wasm?v=1").headers["cache-control"]
    assert client.get("/index.html?v=1").headers["cache-control"] == "no-cache"
    assert client.get("/missing.html").status_code == 404


def test_a_file_named_after_its_content_is_kept_and_the_manifest_is_not(client, tmp_path):
    for name in ("engine.zip.0123456789abcdef.bin", "manifest.json"):
        (tmp_path / "runtime" / name).write_text("{}")
    engine = client.get("/runtime/engine.zip.0123456789abcdef.bin").headers
    manifest = client.get("/runtime/manifest.json").headers
    assert "immutable" in engine["cache-control"]
    assert (manifest["cache-control"], manifest["pangames-engine"]) == ("no-cache", "here")


def test_a_port_in_use_is_refused_before_any_building(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "cached_site", lambda **_: pytest.fail("it built the book"))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(PangamesError, match=f"Port {port} is already in use"):
            serve("127.0.0.1", port, tmp_path, False)


@pytest.mark.parametrize(
    ("host", "mark"), [("127.0.0.1:8000", "http://192.168.1.5:8000/"), ("cards.example", "here")]
)
def test_a_page_opened_on_the_servers_machine_is_told_the_address_to_share(tmp_path, host, mark):
    for page in ("friends.html", "index.html"):
        (tmp_path / page).write_text("<p>Pan</p>")
    app = create_app(tmp_path, tmp_path / "data", share_url="http://192.168.1.5:8000/")
    with TestClient(app) as client:
        for path in ("/friends.html", "/"):
            assert client.get(path, headers={"host": host}).headers["pangames-tables"] == mark
