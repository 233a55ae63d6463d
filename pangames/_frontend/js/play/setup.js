// Choosing a match: its seats, its length and its word. What may be chosen comes from Python.
import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { Store, isRecord } from "../storage.js";
import { dropDown } from "./parts.js";

/** A row of radio buttons that look like one control. */
export function segmented(legend, values, chosen, onChange) {
  const name = `pg-${Math.random().toString(36).slice(2)}`;
  const segments = values.map((value) => {
    const onchange = () => onChange(value);
    const radio = h("input", { type: "radio", name, checked: value === chosen, onchange });
    return h("label", {}, radio, h("span", {}, String(value)));
  });
  return h(
    "div.field",
    { role: "radiogroup", "aria-label": legend },
    h("span", {}, legend),
    h("div.segments", {}, segments),
  );
}

function usualSettings({ game, seats, lengths, levels: [person, easiest], word }) {
  const seat = (_, i) => ({ name: "", level: i ? easiest : person });
  const table = Array.from({ length: seats[0] }, seat);
  return { game, seats: table, length: lengths[0], ...(word && { word }) };
}

/** The settings last started with, so that a rematch takes one tap. */
export function settingsStore(options) {
  const seated = (seat) => typeof seat.name === "string" && options.levels.includes(seat.level);
  return new Store({
    name: `setup.${options.game}`,
    what: "your last set-up",
    format: 1,
    empty: usualSettings(options),
    valid: (data) =>
      isRecord(data) &&
      data.game === options.game &&
      options.lengths.includes(data.length) &&
      options.seats.includes(data.seats.length) &&
      data.seats.every(seated),
  });
}

function seatRow(seat, number, levels) {
  const named = (level) => (level === levels[0] ? "Person" : `Computer, ${level}`);
  const choose = (level) => (seat.level = level);
  const name = h("input", {
    type: "text",
    value: seat.name,
    placeholder: "Name",
    maxlength: 20,
    autocomplete: "off",
    "aria-label": `Name for seat ${number} (optional)`,
    oninput: () => (seat.name = name.value),
  });
  return h("div.seat-row", {}, dropDown(`Seat ${number}`, levels, seat.level, choose, named), name);
}

export function wordField(settings) {
  const input = h("input.word", {
    type: "text",
    value: settings.word,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    oninput: () => (settings.word = input.value),
  });
  return h("label.field", {}, h("span", {}, "The loser spells"), input);
}

/** A form that edits `settings` in place. `more` goes above its button. */
export function setupForm(options, settings, { onStart, more }) {
  const rows = h("div.seat-rows");
  const drawSeats = () =>
    fill(
      rows,
      settings.seats.map((seat, i) => seatRow(seat, i + 1, options.levels)),
    );
  const resize = (length) => {
    const { seats } = settings;
    settings.seats = Array.from({ length }, (_, i) => seats[i] ?? { ...seats.at(-1), name: "" });
    drawSeats();
  };
  const lengths = [...options.lengths].sort((a, b) => a - b);
  const lengthen = (length) => (settings.length = length);
  const start = button("primary", onStart, "Start");
  const onsubmit = (event) => event.preventDefault();
  const onkeydown = (event) =>
    event.key === "Enter" && event.target.matches("input") && start.click();
  drawSeats();
  return h(
    "form.setup",
    { onsubmit, onkeydown, "aria-label": `A new match of ${options.name}` },
    options.seats.length > 1 && segmented("Players", options.seats, settings.seats.length, resize),
    rows,
    lengths.length > 1 && segmented("Deals to win", lengths, settings.length, lengthen),
    options.word && wordField(settings),
    more,
    start,
  );
}
