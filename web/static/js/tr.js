// Sentences in this phone's language, from the catalogue that /words.js has put on the page.
// A message is a whole English sentence with named blanks. A list in a blank reads “A, B and C”.

/** @typedef {Record<string, string | number | string[]>} Blanks */
/**
 * @typedef {object} Words
 * @property {Record<string, string[]>} messages each message's plural forms
 * @property {number[]} forms which to use for each count below 200
 * @property {Record<"2" | "start" | "middle" | "end", string>} lists how two items are joined
 * @property {string[][]} euphony a conjunction, what it becomes, and the words before which it does
 */

const { messages, forms, lists, euphony } = /** @type {Words} */ (Reflect.get(globalThis, "WORDS"));
const catalogue = new Map(Object.entries(messages));

/**
 * On a page that runs leftwards, a number or a stop at an end of English would go to the other.
 * @param {string} message
 */
function english(message) {
  return document.dir === "rtl" && /^\{|[.!?…:]$/.test(message)
    ? `\u2066${message}\u2069`
    : message;
}

/**
 * @param {string} message
 * @param {Blanks} [blanks]
 */
export function tr(message, blanks) {
  return filled(catalogue.get(message)?.[0] ?? english(message), blanks).join("");
}

/**
 * For a sentence that depends on a number, which is its blank `count`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Blanks} [blanks]
 */
export function trn(one, many, count, blanks) {
  const size = Math.abs(count);
  const pattern = catalogue.get(one)?.[forms[Math.min(size, 100 + (size % 100))]];
  return filled(pattern ?? english(size === 1 ? one : many), { count, ...blanks }).join("");
}

/**
 * For a word that has several meanings. The context tells the translator which.
 * @param {string} context
 * @param {string} message
 * @param {Blanks} [blanks]
 */
export function trc(context, message, blanks) {
  return filled(catalogue.get(`${context}\u0004${message}`)?.[0] ?? english(message), blanks).join(
    "",
  );
}

/**
 * A sentence whose blanks may hold elements, as children for `h`.
 * @param {string} message
 * @param {Record<string, Blanks[string] | Node>} blanks
 */
export function trNodes(message, blanks) {
  return filled(catalogue.get(message)?.[0] ?? english(message), blanks);
}

/**
 * “A”, “A and B”, “A, B and C”.
 * @param {string[]} words
 * @returns {string}
 */
export function listed(words) {
  const last = words.length - 1;
  /** @param {number} place */
  const joint = (place) =>
    last === 1 ? lists[2] : place === last ? lists.end : place === 1 ? lists.start : lists.middle;
  return words.reduce(
    (sofar, word, place) =>
      place ? filled(euphonic(joint(place), word), { 0: sofar, 1: word }).join("") : word,
    "",
  );
}

/**
 * @param {string} joint
 * @param {string} next
 */
function euphonic(joint, next) {
  const change = euphony.find(([, , before]) => new RegExp(before, "i").test(next));
  return change ? joint.replace(change[0], change[1]) : joint;
}

/**
 * @param {string} pattern
 * @param {Record<string, Blanks[string] | Node>} blanks
 * @returns {(string | Node)[]}
 */
function filled(pattern, blanks = {}) {
  const given = new Map(Object.entries(blanks));
  return pattern.split(/\{(\w+)\}/).map((part, place) => {
    if (place % 2 === 0) return part;
    const value = given.get(part) ?? `{${part}}`;
    return Array.isArray(value) ? listed(value) : value instanceof Node ? value : String(value);
  });
}
