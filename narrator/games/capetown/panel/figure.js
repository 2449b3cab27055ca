// An identity as it looks on its cards.

import { h } from "../../../js/dom.js";

/** @typedef {{ name: string, team: string, emblem?: string, look?: string }} Identity */

/**
 * @param {Identity} identity
 * @param {"small" | "large"} [size]
 */
export function figure({ name, team, emblem = "", look = "" }, size = "small") {
  const src = `/packs/figure.svg?${new URLSearchParams({ name, team, emblem, look })}`;
  return h("img.figure", { src, alt: "", class: size });
}
