// Changes an identity's figure, a part or a colour at a time.

import { h, icon } from "../../../js/dom.js";
import { tr } from "../../../js/tr.js";
import { figure } from "./figure.js";

/** @type {Record<string, string>} */
const PARTS = {
  body: tr("Body"),
  head: tr("Head"),
  eyes: tr("Eyes"),
  nose: tr("Nose"),
  mood: tr("Expression"),
  hair: tr("Hair"),
  whiskers: tr("Whiskers"),
  glasses: tr("Glasses"),
  mask: tr("Mask"),
  hat: tr("Hat"),
  back: tr("Cape or wings"),
  shoes: tr("Shoes"),
  prop: tr("Prop"),
  skin: tr("Skin"),
  locks: tr("Hair colour"),
  main: tr("Main colour"),
  second: tr("Second colour"),
  trim: tr("Trim colour"),
  stance: tr("Pose"),
};

let part = "hat";

/**
 * Each choice is shown as the figure that it would make, so none needs a name.
 * @param {import("./figure.js").Identity} identity
 * @param {Record<string, string[]>} choices
 * @param {(look: string) => void} change
 */
export function lookEditor(identity, choices, change) {
  const look = identity.look ?? "";
  const words = look.split(" ").filter(Boolean);
  const usual = words.find((word) => word.startsWith("like=")) ?? "";
  const others = words.filter((word) => !word.startsWith(`${part}=`));
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const onchange = (event) => {
    part = event.currentTarget.value;
    change(look);
  };
  const parts = Object.entries(PARTS).map(([value, label]) =>
    h("option", { value, selected: value === part }, label),
  );
  const options = choices[part].map((value, place) => {
    const changed = [...others, `${part}=${value}`].join(" ");
    const props = {
      key: `${part}=${value}`,
      onclick: () => change(changed),
      "aria-label": tr("Choice {number}", { number: place + 1 }),
      "aria-pressed": words.includes(`${part}=${value}`),
    };
    return h("button", props, figure({ ...identity, look: changed }));
  });
  return h(
    "div.stack.tight",
    figure(identity, "large"),
    h("select", { onchange, "aria-label": tr("Part to change") }, parts),
    h("div.looks", options),
    look !== usual &&
      h("button", { onclick: () => change(usual) }, icon("rotate-left"), tr("As it was")),
  );
}
