// Choosing a picture of one's own, from the camera or from a file.

import { post } from "../js/api.js";
import { h, icon } from "../js/dom.js";
import { tr } from "../js/tr.js";

const MEGABYTES = 20;

/** @type {Map<object, Promise<void>>} */
const sending = new Map();
/** @type {WeakMap<object, string>} */
const faults = new WeakMap();

/** What is saved before this has settled would lack a picture. */
export function picturesArrived() {
  return Promise.all(sending.values());
}

/**
 * @param {object} owner What the picture is of.
 * @param {string | undefined} name The one that it has.
 * @param {(name: string) => unknown} change
 * @param {() => void} render
 * @param {string} [words] For the button, while there is no picture.
 */
export function picturePicker(owner, name, change, render, words = tr("Use your own picture")) {
  /** @param {File} file */
  async function send(file) {
    if (file.size > MEGABYTES * 2 ** 20) {
      throw new Error(
        tr("That file is larger than the limit of {megabytes} MB.", { megabytes: MEGABYTES }),
      );
    }
    await change((await post("/api/pictures", file)).name);
  }

  /** @param {unknown} work */
  function follow(work) {
    faults.delete(owner);
    const done = Promise.resolve(work)
      .catch((error) => faults.set(owner, error.message))
      .then(() => {
        sending.delete(owner);
        render();
      });
    sending.set(owner, done);
    render();
  }

  /** @param {{currentTarget: HTMLInputElement}} event */
  function onchange({ currentTarget: picker }) {
    const file = picker.files?.[0];
    // Unless it is emptied, choosing the same file again does nothing.
    if (file) follow(send(file).finally(() => Object.assign(picker, { value: "" })));
  }

  const busy = sending.has(owner);
  const remove = { onclick: () => follow(change("")), "aria-label": tr("Remove the picture") };
  return h(
    "div.own-picture.stack.tight",
    name && h("img", { src: `/pictures/${name}`, alt: tr("Your picture") }),
    h(
      "div.row",
      h(
        "label.button.grow",
        { "aria-live": "polite" },
        icon(busy ? "hourglass-half" : "camera"),
        h("span", busy ? tr("Sending…") : name ? tr("Change") : words),
        h("input", { type: "file", accept: "image/*,.heic,.heif", disabled: busy, onchange }),
      ),
      name && h("button.danger", remove, icon("trash")),
    ),
    h("p.note.error", { role: "alert" }, faults.get(owner)),
  );
}
