// An identity as it looks on its cards.

import { h } from "../../../js/dom.js";

/** @typedef {{ name: string, team: string, emblem?: string, look?: string, photo?: string }} Identity */

/**
 * @param {Identity} identity
 * @param {"small" | "large"} [size]
 */
export function figure({ name, team, emblem = "", look = "", photo = "" }, size = "small") {
  const src = `/packs/figure.svg?${new URLSearchParams({ name, team, emblem, look, photo })}`;
  return h("img.figure", { src, alt: "", class: size });
}
