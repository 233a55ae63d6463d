// What decides a worksheet, and the link that holds it.
import { popHouseChoice, withoutDefaults } from "../house/rules.js";
import { readHouseChoice } from "../house/store.js";
import { tr } from "../language.js";
import { allowOnly, damagedLink, quoted, readLink, writeLink } from "../links.js";
import { freshSeed } from "../practice/class-set.js";
import { askableRules } from "../practice/mastery.js";
/** @import { HouseChoice, PracticeData } from "../../frames.js" */

/**
 * @typedef {object} Choices
 * @property {PracticeData} game
 * @property {HouseChoice} house
 * @property {string[] | null} rules Those to ask about, or null for all.
 * @property {number} count
 * @property {number} seed
 */

export const MOST_QUESTIONS = 30;
export const SEED = /^\d{1,15}$/;
const USUAL_COUNT = 8; // about two sides of paper

/**
 * @param {PracticeData} game
 * @returns {Choices}
 */
export function firstChoices(game) {
  return { game, house: readHouseChoice(game), rules: null, count: USUAL_COUNT, seed: freshSeed() };
}

/**
 * Those of the chosen rules that can be asked about under the chosen house rules.
 * @param {Choices} choices
 */
export function askedRules({ game, house, rules }) {
  return askableRules(game, house).filter((rule) => !rules || rules.includes(rule));
}

/** @param {Choices} choices */
export function linkTo(choices) {
  const { game, house, rules, count, seed } = choices;
  return writeLink({
    game: game.game,
    seed,
    questions: count,
    ...(rules && { rules: askedRules(choices).join(" ") }),
    ...withoutDefaults(game.house, house),
  });
}

/**
 * What the page's link holds, if it has one.
 * @param {PracticeData[]} games
 * @returns {Choices | null}
 */
export function readLinkedChoices(games) {
  const pairs = readLink();
  if (!pairs) return null;
  const name = pairs.get("game") ?? "";
  const game = games.find((one) => one.game === name);
  if (!game) throw damagedLink(tr("there is no game {name}", { name: quoted(name) }));
  const house = popHouseChoice(game.house, pairs);
  allowOnly(pairs, ["game", "seed", "questions", "rules"]);
  const seed = pairs.get("seed") ?? `${freshSeed()}`;
  if (!SEED.test(seed))
    throw damagedLink(tr("{text} is not the number of a sheet", { text: quoted(seed) }));
  const count = pairs.get("questions") ?? `${USUAL_COUNT}`;
  if (!/^[1-9]\d*$/.test(count) || Number(count) > MOST_QUESTIONS)
    throw damagedLink(
      tr("a sheet has 1 to {most} questions, not {text}", {
        most: MOST_QUESTIONS,
        text: quoted(count),
      }),
    );
  const rules = pairs.get("rules")?.split(" ") ?? null;
  const stray = rules?.find((rule) => !askableRules(game, house).includes(rule));
  if (stray !== undefined)
    throw damagedLink(tr("there are no questions about {rule}", { rule: quoted(stray) }));
  return { game, house, rules, count: Number(count), seed: Number(seed) };
}
