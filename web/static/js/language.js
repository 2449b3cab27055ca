// The language of this phone, which need not be the room's.

import { field, h } from "./dom.js";
import { tr } from "./tr.js";

const COOKIE = "language";
const KEPT_FOR_S = 400 * 24 * 60 * 60;

/** Each language's code, and its name for itself. */
const LANGUAGES = /** @type {Record<string, string>} */ (Reflect.get(globalThis, "LANGUAGES"));

/**
 * There is nothing to choose on a box with one language.
 * @param {string} label
 * @param {string} chosen
 * @param {(code: string) => void} choose
 * @param {Record<string, string>} [first] Options to put before the languages.
 */
export function languageChoice(label, chosen, choose, first = {}) {
  const options = Object.entries({ ...first, ...LANGUAGES }).map(([code, name]) =>
    h("option", { value: code, lang: code || null, selected: code === chosen }, name),
  );
  const onchange = (/** @type {any} */ event) => choose(event.currentTarget.value);
  const offered = Object.keys(LANGUAGES).length > 1;
  return offered && h("div", { key: "language" }, field(label, h("select", { onchange }, options)));
}

export function phoneLanguageChoice() {
  const told = new URLSearchParams(document.cookie.replace(/; /g, "&")).get(COOKIE) ?? "";
  return languageChoice(tr("This phone’s language"), told, speak, { "": tr("As its browser") });
}

/** @param {string} code */
function speak(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store.
  document.cookie = `${COOKIE}=${code}; Path=/; SameSite=Lax; Max-Age=${code ? KEPT_FOR_S : 0}`;
  location.reload();
}
