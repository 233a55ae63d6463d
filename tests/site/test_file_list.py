import json
from hashlib import sha256

from pangames._site.build.file_list import FILE_LIST, SERVICE_WORKER, write_file_list


def read(site):
    return json.loads((site / FILE_LIST).read_text("utf-8"))


def test_the_list_has_every_file_of_the_built_site_as_it_is(site):
    parts = [read(site), *read(site)["editions"].values()]
    listed = {file["path"]: file for part in parts for file in part["files"]}
    built = {path.relative_to(site).as_posix() for path in site.rglob("[!.]*") if path.is_file()}
    assert built - set(listed) == {FILE_LIST, SERVICE_WORKER}
    for name, file in listed.items():
        content = (site / name).read_bytes()
        assert (file["size"], file["digest"]) == (len(content), sha256(content).hexdigest()[:16])


def test_a_build_changes_only_with_its_files(tmp_path):
    def build_with(text):
        (tmp_path / "index.html").write_text(text)
        write_file_list(tmp_path, needs_server=False)
        return read(tmp_path)["id"]

    assert build_with("one") == build_with("one") != build_with("two")
