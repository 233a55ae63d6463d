// Who is at a table, and the words for what they play.
import { h } from "../dom.js";
import { sameRules } from "../house/store.js";
import { nameRules } from "../house/words.js";

const AND = new Intl.ListFormat("en-GB");

export function namesOf(seats) {
  return AND.format(seats.map(({ name }) => name));
}

export function isPerson({ level, empty }) {
  return level === "person" && !empty;
}

function presence(seat) {
  if (seat.empty) return "empty";
  if (!isPerson(seat)) return "computer";
  return seat.connected ? "connected" : "away";
}

/** An item of a list for each seat. `mine` is the reader's, or null. */
export function seatItems(seats, mine) {
  return seats.map((seat, i) => {
    const state = presence(seat);
    const words = { empty: "waiting", computer: seat.level, connected: seat.ready && "ready" };
    const name = seat.empty ? "Empty seat" : seat.name;
    return h(
      "li",
      { "data-presence": state, "data-ready": seat.ready },
      h("span.dot"),
      h("bdi", {}, name),
      i === mine && " (you)",
      " ",
      h("small", {}, words[state] || state),
    );
  });
}

/** What a guest should know before sitting down. `options` are the game's. */
export function describe(options, { seats, length, word, house_rules }) {
  const aim = options.word
    ? `Whoever spells ${[...word].join("\u2011")} loses.`
    : `First to ${length}.`;
  const usual = sameRules(house_rules, {});
  const house =
    options.house &&
    (usual ? "The usual rules." : `House rules: ${nameRules(options.house, house_rules)}.`);
  const players = options.seats.length > 1 && `${seats.length} players.`;
  return [players, length ? aim : "One deal.", house].filter(Boolean).join(" ");
}
