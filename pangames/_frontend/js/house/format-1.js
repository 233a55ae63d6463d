// The first format of stored house rules, and of links to them, names no game: only one had any.

export const FORMAT_1_GAME = "pan";

/** @param {unknown} data `{ [key]: value }` */
export function fromFormat1(data) {
  return { [FORMAT_1_GAME]: data };
}
