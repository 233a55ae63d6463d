import json
from hashlib import sha256

from pangames._site.build.edition import EDITION_LIST, SERVICE_WORKER, write_edition


def read(site):
    return json.loads((site / EDITION_LIST).read_text("utf-8"))


def test_the_list_has_every_file_of_the_built_site_as_it_is(site):
    listed = {file["path"]: file for file in read(site)["files"]}
    built = {path.relative_to(site).as_posix() for path in site.rglob("[!.]*") if path.is_file()}
    assert built - set(listed) == {EDITION_LIST, SERVICE_WORKER}
    for name, file in listed.items():
        content = (site / name).read_bytes()
        assert (file["size"], file["digest"]) == (len(content), sha256(content).hexdigest()[:16])


def test_an_edition_changes_only_with_its_files(tmp_path):
    def edition_with(text):
        (tmp_path / "index.html").write_text(text)
        write_edition(tmp_path, needs_server=False)
        return read(tmp_path)["id"]

    assert edition_with("one") == edition_with("one") != edition_with("two")
