import json
import re
import subprocess

import pytest

from pangames._widgets import bundle
from pangames._widgets.base import Widget


def test_modules_run_once_in_order_and_in_scopes_of_their_own(tmp_path):
    (tmp_path / "sub").mkdir()
    sources = {
        "a.js": 'const own = 1;\nconsole.log("a");\nexport const one = own;',
        "sub/b.js": 'import { one } from "../a.js";\nconst own = 2;\n'
        "export function sum() { return one + own; }",
        "site.js": 'import {\n  sum as three,\n} from "./sub/b.js";\n'
        'import { one } from "./a.js";\nconsole.log(one, three());',
    }
    for name, source in sources.items():
        (tmp_path / name).write_text(source)
    assert subprocess.check_output(["node"], input=bundle.script(tmp_path), text=True) == "a\n1 3\n"


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ('import { a } from "./site.js";', "circle"),
        ('import { a } from "./gone.js";', "no gone.js"),
        ('import { b } from "./a.js";', "a.js does not export"),
        ('const a = import("./gone.js");', "no gone.js .* which site.js imports"),
        ("export default 1;", "cannot be joined"),
    ],
)
def test_what_cannot_be_joined_is_named(tmp_path, source, said):
    (tmp_path / "a.js").write_text("export const a = 1;")
    (tmp_path / "site.js").write_text(source)
    with pytest.raises(bundle.BundleError, match=said):
        bundle.script(tmp_path)


def test_a_late_import_runs_when_it_is_reached(tmp_path):
    (tmp_path / "late.js").write_text('console.log("late");\nexport const two = 2;')
    source = 'console.log(1);\nimport("./late.js").then(({ two }) => console.log(two));'
    assert run(tmp_path, source)[1] == "1\nlate\n2\n"


def run(folder, source):
    (folder / "site.js").write_text(source)
    script = bundle.script(folder)
    return script, subprocess.check_output(["node"], input=script, text=True)


def test_comments_are_left_out(tmp_path):
    source = """\
// A heading, with a ` in it.
/** @import { Scene } from "./frames.js" */
/**
 * @param {string} name
 */
function greet(name) {
  // Indented.
  /** @type {string} */ (name) = `${name ? `//${name}` : ""}`;
  return name; // At the end of a line.
}
console.log(greet("x"));
"""
    script, printed = run(tmp_path, source)
    assert printed == "//x\n"
    assert not re.search("heading|@import|@param|Indented|At the end", script)


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ('console.log("a; // b");', "a; // b\n"),
        ("console.log(`a; // b\n`);", "a; // b\n\n"),
        ("console.log(`a\n// b\n/* c */\n`);", "a\n// b\n/* c */\n\n"),
        ("console.log(`a${`\n// b\n`}`);", "a\n// b\n\n"),
        ('console.log("a\\\n// b");\n', "a// b\n"),
        ("console.log(1 /* a\n// b */ + 1\n);", "2\n"),
    ],
)
def test_what_only_looks_like_a_comment_is_kept(tmp_path, source, printed):
    assert run(tmp_path, source)[1] == printed


def test_the_front_end_is_shipped_without_its_types():
    for joined in (bundle.script(), bundle.module()):
        assert not re.search("@import|@param|@typedef", joined)
        subprocess.run(
            ["node", "--input-type=module", "--check"], input=joined.encode(), check=True
        )


def test_a_widgets_data_cannot_leave_its_element():
    data = {"name": "</script><!-- <b>Żaneta"}
    shown, _ = Widget("story", data, html="<p>Words</p>", transcript="Words")._repr_mimebundle_()
    assert shown["text/plain"] == "Words"
    assert "application/vnd.jupyter.widget-view+json" in shown
    assert json.loads(re.search(r'json">([^<]*)</script>', shown["text/html"])[1]) == data


def test_a_message_is_answered_under_its_id():
    sent = []

    class Echo(Widget):
        def _answer(self, message):
            return {"heard": message}

        def send(self, content, buffers=None):
            sent.append(content)

    widget = Echo("story", {}, html="", transcript="")
    widget._handle_custom_msg({"id": 7, "message": "hello"}, [])
    widget._handle_custom_msg("noise", [])
    assert sent == [{"id": 7, "reply": {"heard": "hello"}}]
