// The first screen: opening a table, and going back to one.
import { button, icon } from "../controls.js";
import { fill, h } from "../dom.js";
import { writeLink } from "../house/links.js";
import { houseRules, watchHouseRules } from "../house/store.js";
import { nameRules } from "../house/words.js";
import { segmented, wordField } from "../play/setup.js";
import { heldSeats, seatStore } from "./seats.js";

const WHOLE = "Full";
const SINGLE = "One deal";
const WHEN = new Intl.DateTimeFormat("en-GB", { weekday: "short", day: "numeric", month: "short" });

/** A form with a box for an optional name. `onSend(name)` hears its button, and Enter. */
export function nameForm(label, { name = "", before, onSend }) {
  const input = h("input", { type: "text", value: name, maxlength: 20, autocomplete: "nickname" });
  const send = button("primary", () => onSend(input.value), label);
  const onsubmit = (event) => event.preventDefault();
  const onkeydown = (event) =>
    event.key === "Enter" && event.target.matches("input") && !event.isComposing && send.click();
  const field = h("label.stacked", {}, h("span", {}, "Your name (optional)"), input);
  const refusal = h("div.refusal", { role: "alert" });
  const refuse = (why) => fill(refusal, why && h("p.refused", {}, why));
  return { el: h("form.setup", { onsubmit, onkeydown }, before, field, refusal, send), refuse };
}

export function usualChoice({ game, seats, lengths, word }) {
  return { players: seats[0], settings: { game, length: lengths[0], ...(word && { word }) } };
}

function lengthField({ lengths }, settings) {
  const lengthen = (length) => (settings.length = length);
  if (lengths.length > 1)
    return segmented("Deals to win", [...lengths].sort(), settings.length, lengthen);
  const choose = (label) => lengthen(label === WHOLE ? lengths[0] : 0);
  return segmented("Length", [WHOLE, SINGLE], settings.length ? WHOLE : SINGLE, choose);
}

/** It edits `choice` in place, and `onOpen(message)` hears what was chosen. */
export function openingForm(games, choice, { root, signal }, onOpen) {
  const fields = h("div.seat-rows");
  const chosen = () => games.find(({ game }) => game === choice.settings.game);
  const house = h("p.detail");
  const nameHouse = () => {
    const change = h("a.link", { href: `${root}house-rules.html` }, "Change");
    if (chosen().house)
      fill(house, `House rules: ${nameRules(chosen().house, houseRules())}. `, change);
  };
  const drawFields = () => {
    const options = chosen();
    const resize = (players) => (choice.players = players);
    nameHouse();
    fill(
      fields,
      options.seats.length > 1 && segmented("Players", options.seats, choice.players, resize),
      lengthField(options, choice.settings),
      options.word && wordField(choice.settings),
      options.house && house,
    );
  };
  const switchTo = (name) => {
    Object.assign(choice, usualChoice(games.find((options) => options.name === name)));
    drawFields();
  };
  const onSend = (name) => {
    choice.name = name;
    const settings = { ...choice.settings, ...(chosen().house && { house_rules: houseRules() }) };
    onOpen({ ...choice, settings });
  };
  drawFields();
  watchHouseRules(nameHouse, signal);
  const names = games.map(({ name }) => name);
  const before = [segmented("Game", names, chosen().name, switchTo), fields];
  return nameForm("Open a table", { name: choice.name, before, onSend });
}

export function tableList(signal) {
  const el = h("div.my-tables");
  const item = ({ id, title, seen }) => {
    const words = [h("span", {}, title), h("small", {}, WHEN.format(seen)), icon("next")];
    return h("li", {}, h("a.button", { href: writeLink({ table: id }) }, words));
  };
  seatStore.watch(() => {
    const items = heldSeats().map(item);
    const list = h("ul", { "aria-label": "Your tables" }, items);
    fill(el, items.length > 0 && [h("p.heading", {}, "Your tables"), list]);
  }, signal);
  return el;
}
