// Choosing a match: its seats, its length and its word. What may be chosen comes from Python.
import { tr, trIn } from "../language.js";
import { Store } from "../storage.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { VERBATIM, dropDown, formWithButton, segmented } from "../ui/fields.js";
import { LEVELS } from "./levels.js";
/** @import { MatchChoices, MatchSettingsData, PlayData, SeatData } from "../../frames.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * @param {PlayData} game
 * @returns {MatchChoices}
 */
export function defaultMatchChoices({ game, lengths, word }) {
  return { game, length: lengths[0], ...(word && { word }) };
}

/**
 * The settings last started with, so that a rematch takes one tap.
 * @param {PlayData} game
 * @returns {Store<MatchSettingsData>}
 */
export function setupStore(game) {
  const [person, easiest] = game.levels;
  /** @type {SeatData[]} */
  const seats = Array.from({ length: game.seats[0] }, (_, i) => ({
    name: "",
    level: i ? easiest : person,
  }));
  /** @param {SeatData} seat */
  const validSeat = ({ name, level = "" }) =>
    typeof name === "string" && game.levels.includes(level);
  return new Store({
    name: `setup.${game.game}`,
    what: tr("your last set-up"),
    format: 1,
    empty: { ...defaultMatchChoices(game), seats },
    valid: (data) =>
      data.game === game.game &&
      game.lengths.includes(data.length) &&
      game.seats.includes(data.seats.length) &&
      data.seats.every(validSeat),
  });
}

/**
 * @param {SeatData} seat Edited in place.
 * @param {number} number
 * @param {string[]} levels
 */
function seatRow(seat, number, levels) {
  const [person] = levels;
  const player = dropDown(
    tr("Seat {number}", { number }),
    levels,
    seat.level ?? person,
    (level) => (seat.level = level),
    (level) => (level === person ? tr("Person") : LEVELS[level].seat),
  );
  const name = h("input", {
    type: "text",
    value: seat.name,
    placeholder: tr("Name"),
    maxlength: 20,
    autocomplete: "off",
    "aria-label": tr("Name for seat {number} (optional)", { number }),
  });
  name.addEventListener("input", () => (seat.name = name.value));
  return h("div.seat-row", {}, player, name);
}

/**
 * Nothing, if the game leaves no choice.
 * @param {PlayData} game
 * @param {number} count
 * @param {(count: number) => void} onChange
 */
export function playersField({ seats }, count, onChange) {
  return seats.length > 1 && segmented(tr("Players"), seats, count, onChange);
}

/**
 * Nothing, if the game leaves no choice.
 * @param {PlayData} game
 * @param {MatchChoices} choices Edited in place.
 */
export function lengthField({ lengths }, choices) {
  if (lengths.length < 2) return null;
  const sorted = [...lengths].sort((a, b) => a - b);
  return segmented(
    tr("Deals to win"),
    sorted,
    choices.length,
    (length) => (choices.length = length),
  );
}

/**
 * Nothing, if the game has no word.
 * @param {PlayData} game
 * @param {MatchChoices} choices Edited in place.
 */
export function wordField({ word }, choices) {
  if (!word) return null;
  const attributes = { type: "text", value: choices.word, ...VERBATIM };
  const input = h("input.word", { ...attributes, autocapitalize: "characters" });
  input.addEventListener("input", () => (choices.word = input.value));
  return h("label.field", {}, h("span", {}, tr("The loser spells")), input);
}

/**
 * @param {PlayData} game
 * @param {MatchSettingsData} settings Edited in place.
 * @param {object} options
 * @param {() => void} options.onStart
 * @param {Child} options.more Goes above the button.
 */
export function setupForm(game, settings, { onStart, more }) {
  const seatRows = h("div.seat-rows");
  const drawSeats = () => {
    const rows = settings.seats.map((seat, i) => seatRow(seat, i + 1, game.levels));
    fill(seatRows, rows);
  };
  const players = playersField(game, settings.seats.length, (length) => {
    const { seats } = settings;
    settings.seats = Array.from({ length }, (_, i) => seats[i] ?? { ...seats.at(-1), name: "" });
    drawSeats();
  });
  drawSeats();
  return formWithButton(
    { "aria-label": tr("A new match of {game}", { game: game.name }) },
    [players, seatRows, lengthField(game, settings), wordField(game, settings), more],
    button("primary", onStart, trIn("button", "Start")),
  );
}
