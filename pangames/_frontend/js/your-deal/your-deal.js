// A reader's own deal file, pasted or uploaded: narrated, or with its fault pointed out.
import { button } from "../controls.js";
import { fill, focusQuietly, h } from "../dom.js";
import { Loading } from "../live/loading.js";
import { Telling } from "./telling.js";

function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

class Paste {
  constructor(el, { example, limit }, host) {
    Object.assign(this, { limit, turn: 0, given: "" });
    this.loading = new Loading(host);
    const plain = { autocapitalize: "off", autocomplete: "off", spellcheck: "false" };
    this.box = h("textarea", { rows: 7, wrap: "off", placeholder: 'game = "pan"\n…', ...plain });
    const chooser = h("input", { type: "file", hidden: true });
    chooser.addEventListener("change", () => {
      if (chooser.files[0]) this.upload(chooser.files[0]);
      chooser.value = ""; // so that the same file, once mended, can be chosen again
    });
    this.box.addEventListener("drop", (event) => {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      this.upload(event.dataTransfer.files[0]);
    });
    this.status = h("p.detail", { role: "status" });
    this.fault = h("div", { role: "alert" });
    this.telling = new Telling(host, (choice, focus) =>
      this.tell({ ...this.source, ...choice }, focus),
    );
    const actions = [
      button("primary", () => this.paste(), "Narrate it"),
      button("", () => chooser.click(), "Upload a file"),
      button("", () => this.start({ text: example }, example), "Try an example"),
    ];
    const form = [
      h("label", {}, "Paste a deal file", this.box),
      chooser,
      h("div.actions", {}, actions),
    ];
    fill(
      el,
      h("div.words.paste", {}, form, this.status, this.loading.el, this.fault),
      this.telling.el,
    );
  }

  paste() {
    const text = this.box.value;
    if (!text.trim()) return this.refuse("Nothing has been pasted yet.");
    this.start({ text: text.slice(0, this.limit + 1) });
  }

  async upload(file) {
    try {
      // One byte past the limit is enough for the engine to refuse it.
      const bytes = await base64(new Blob([file.slice(0, this.limit + 1)]));
      this.start({ name: file.name, bytes });
    } catch {
      this.refuse(`${file.name}: The browser could not read this file.`);
    }
  }

  start(source, shown) {
    this.offer(shown);
    this.tell(source);
  }

  /** Put a file in the box, unless that would lose something that the reader wrote there. */
  offer(text) {
    if (text === undefined || (this.box.value.trim() && this.box.value !== this.given))
      return false;
    this.box.value = text;
    this.given = this.box.value;
    return true;
  }

  async tell(message, focus) {
    const turn = ++this.turn;
    fill(this.fault);
    fill(this.status, "Reading the deal…");
    const reply = await this.loading.ask({ to: "your-deal", ...message });
    if (turn !== this.turn) return;
    fill(this.status);
    const inBox = "bytes" in message ? this.offer(reply.text) : message.text === this.box.value;
    if (!reply.story) return this.refuse(reply.fault ?? reply.error, inBox && reply.line);
    this.source = message;
    this.telling.show(reply, focus);
  }

  refuse(words, line) {
    this.turn++;
    this.telling.clear();
    fill(this.status);
    const find =
      line &&
      h(
        "div.actions",
        {},
        button("", () => this.select(line), `Go to line ${line}`),
      );
    fill(this.fault, h("div.offer", { "data-tone": "wrong" }, h("p", {}, words), find));
  }

  select(line) {
    const lines = this.box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    focusQuietly(this.box);
    this.box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.box.scrollTop = ((line - 3) * this.box.scrollHeight) / lines.length;
  }
}

export function mountPaste(el, data, host) {
  new Paste(el, data, host);
}
