// The one control that the pack editor and the print form share.

import { field, h } from "../js/dom.js";

/** A labelled list to choose from. Each option is a value, or a value and its words. */
export function choice(label, { name, value, options, onchange, hint }) {
  const items = options.map((option) => {
    const [given, words = given] = [option].flat();
    return h("option", { value: given, selected: String(given) === String(value) }, words);
  });
  const changed = (event) => onchange(event.currentTarget.value);
  const labelled = field(label, h("select", { name, onchange: changed }, items), hint);
  labelled.dataset.key = name;
  return labelled;
}
