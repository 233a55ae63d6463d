"""`Deal.save` never harms the earlier file."""

import os
import re

import pytest

import pangames
from tests.support.file_faults import files_limited_to, read_only

DEAL = pangames.deal("panjpar", seed=1)


@pytest.fixture(params=["plain", "symbolic link", "hard link"])
def paths(request, tmp_path):
    """The path to save at, and the earlier file."""
    earlier, link = tmp_path / "earlier.toml", tmp_path / "link.toml"
    earlier.write_text("earlier")
    earlier.chmod(0o640)
    if request.param == "plain":
        return earlier, earlier
    (link.symlink_to if request.param == "symbolic link" else link.hardlink_to)(earlier)
    return link, earlier


def test_a_full_disk_leaves_the_earlier_file_and_no_other(paths, tmp_path):
    path, earlier = paths
    for target in (path, tmp_path / "new.toml"):
        with pytest.raises(OSError, match=re.escape(str(target))), files_limited_to(50):
            DEAL.save(target)
    assert earlier.read_text() == "earlier"
    assert set(tmp_path.iterdir()) == set(paths)


def test_permissions_owner_and_links_are_kept(paths):
    def access():
        found = earlier.stat()
        return found.st_mode, found.st_uid, found.st_gid, found.st_nlink

    path, earlier = paths
    earlier.write_text("longer than the deal" * 100)
    os.chown(earlier, os.geteuid() or 1234, -1)
    before = access()
    DEAL.save(path)
    assert (earlier.read_text(), access()) == (DEAL.dumps(), before)
    assert path.samefile(earlier)


def test_a_read_only_file_is_refused_and_a_read_only_folder_is_no_obstacle(paths, tmp_path):
    path, earlier = paths
    with read_only(earlier), pytest.raises(PermissionError):
        DEAL.save(path)
    assert earlier.read_text() == "earlier"
    with read_only(tmp_path, within=False):
        DEAL.save(path)
    assert earlier.read_text() == DEAL.dumps()


def test_a_new_file_has_the_usual_permissions_and_a_pipe_is_written_to(tmp_path):
    (tmp_path / "usual").touch()
    DEAL.save(tmp_path / "new")
    assert (tmp_path / "new").stat().st_mode == (tmp_path / "usual").stat().st_mode
    reading, writing = os.pipe()
    with os.fdopen(reading) as pipe:
        DEAL.save(f"/dev/fd/{writing}")
        os.close(writing)
        assert pipe.read() == DEAL.dumps()
