// The first screen's form, which opens a shared table.
import { readHouseChoice } from "../house/store.js";
import { houseSummary } from "../house/summary.js";
import { tr, trIn } from "../language.js";
import { drawCover } from "../play/cover.js";
import { defaultMatchChoices, lengthField, playersField, wordField } from "../play/setup.js";
import { fill, h } from "../ui/dom.js";
import { segmented } from "../ui/fields.js";
import { FormDraft } from "../ui/form-draft.js";
import { Scope } from "../ui/scope.js";
import { nameForm } from "./name-form.js";
/** @import { GameData, MatchChoices, OpenMessage, PlayData } from "../../frames.js" */
/** @import { Host } from "../host.js" */

const FULL_MATCH = trIn("length of a match", "Full");
const ONE_DEAL = tr("One deal");

/** @typedef {Omit<OpenMessage, "do" | "secret">} Opening */

/**
 * @param {PlayData} game
 * @returns {Opening}
 */
export function defaultOpening(game) {
  return { players: game.seats[0], settings: defaultMatchChoices(game) };
}

/**
 * The server plays only games that the book was built with.
 * @template {GameData} Game
 * @param {Game[]} games
 * @param {MatchChoices} settings
 */
export function gameOf(games, settings) {
  const found = games.find(({ game }) => game === settings.game);
  if (!found) throw new Error(`this book has no game "${settings.game}"`);
  return found;
}

/**
 * @param {PlayData[]} games
 * @param {string | null} root
 * @returns {FormDraft<Opening>}
 */
export function openingDraft(games, root) {
  return new FormDraft("opening", root, ({ players, settings, name = "" }) => {
    const { seats, lengths } = gameOf(games, settings);
    const texts = [name, settings.word ?? ""].every((text) => typeof text === "string");
    return texts && seats.includes(players) && [0, ...lengths].includes(settings.length);
  });
}

/**
 * For a game whose matches have only one length.
 * @param {PlayData} game
 * @param {MatchChoices} settings Edited in place.
 */
function fullOrOneDealField({ lengths }, settings) {
  const chosen = settings.length ? FULL_MATCH : ONE_DEAL;
  return segmented(tr("Length"), [FULL_MATCH, ONE_DEAL], chosen, (label) => {
    settings.length = label === FULL_MATCH ? lengths[0] : 0;
  });
}

/**
 * Its `cover` is the picture of the chosen game.
 * @param {PlayData[]} games
 * @param {Opening} opening Edited in place.
 * @param {Host} host
 * @param {(opening: Opening) => void} onOpen
 */
export function openingForm(games, opening, host, onOpen) {
  const cover = h("div");
  const gameFields = h("div.seat-rows");
  const scope = new Scope(host);
  const chosen = () => gameOf(games, opening.settings);
  const draw = () => {
    const [game, { players, settings }] = [chosen(), opening];
    fill(cover, drawCover(game.cover));
    fill(
      gameFields,
      playersField(game, players, (count) => (opening.players = count)),
      lengthField(game, settings) ?? fullOrOneDealField(game, settings),
      wordField(game, settings),
      houseSummary(game, scope.open()),
    );
  };
  const names = games.map(({ name }) => name);
  const gameField = segmented(tr("Game"), names, chosen().name, (name) => {
    Object.assign(opening, defaultOpening(games[names.indexOf(name)]));
    draw();
  });
  draw();
  const form = nameForm(tr("Open a table"), {
    name: opening.name,
    fields: [games.length > 1 && gameField, gameFields],
    onSubmit: (name) => {
      opening.name = name;
      const settings = { ...opening.settings, house_rules: readHouseChoice(chosen()) };
      onOpen({ ...opening, settings });
    },
  });
  form.input.addEventListener("input", () => (opening.name = form.input.value));
  openingDraft(games, host.root).follow(form.el, () => opening);
  return { ...form, cover };
}
