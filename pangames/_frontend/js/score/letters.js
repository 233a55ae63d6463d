// The letters of a word in any script, as its readers would count them.

// Marks of direction, and the Arabic stroke that only stretches a word.
const NOT_SPELLING = /[\p{Bidi_Control}\u0640]/gu;
const JOINED = /[\p{sc=Arabic}\p{sc=Syriac}\p{sc=Nko}\p{sc=Mandaic}\p{sc=Adlam}\p{sc=Mongolian}]/u;

/** @param {string} text */
function graphemes(text) {
  if (!Intl.Segmenter) return text.match(/\P{M}[\p{M}\p{Join_Control}]*/gu) ?? [];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/**
 * The capital of ß is two letters, and Georgian has capitals but does not spell with them.
 * @param {string} letter
 */
function capital(letter) {
  const upper = letter.toLocaleUpperCase();
  return graphemes(upper).length > 1 || /\p{sc=Georgian}/u.test(letter) ? letter : upper;
}

/**
 * Each letter with its accents and vowel signs, or null if there is anything but letters.
 * @param {string} typed
 */
export function lettersOf(typed) {
  const letters = graphemes(typed.replace(NOT_SPELLING, "").trim().normalize());
  return letters.every((letter) => /^\p{L}/u.test(letter)) ? letters.map(capital) : null;
}

/**
 * Whether the letters change shape to join up, and so must be written together.
 * @param {string[]} letters
 */
export function areJoined(letters) {
  return JOINED.test(letters.join(""));
}
