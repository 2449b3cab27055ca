// The check page: each part's state and cure, with whatever tests it or sets it up.

import {
  buttonRemovals,
  deskChoices,
  lampChoices,
  outputChoices,
  speedChoices,
} from "./check-wiring.js";
import { post } from "./js/api.js";
import { h, icon, patch } from "./js/dom.js";
import { follow } from "./js/live.js";
import { partName } from "./js/part-names.js";
import { tr, trc } from "./js/tr.js";

const ICONS = {
  screen: "display",
  sound: "volume-high",
  buttons: "circle-dot",
  lamps: "lightbulb",
  reader: "qrcode",
  cues: "masks-theater",
  storage: "sd-card",
  network: "wifi",
  power: "plug",
};
const STATES = {
  ok: ["check", trc("state of a part", "Fine")],
  off: ["minus", trc("state of a part", "Off")],
  fault: ["triangle-exclamation", trc("state of a part", "Fault")],
};
const TOOLS = {
  sound: soundTools,
  buttons: buttonTools,
  lamps: lampTools,
  reader: readerTools,
  cues: (box) => deskChoices(box, { item, send }),
  power: powerTools,
};

const page = { news: null, inTouch: true, busy: false, problem: "", power: "on" };

function change(changes) {
  Object.assign(page, changes);
  const lost = !page.inTouch && page.power !== "off";
  patch(
    document.getElementById("problem"),
    lost ? tr("Out of touch with the Pi: this page may be out of date.") : page.problem,
  );
  if (page.news)
    patch(document.getElementById("parts"), page.power === "off" ? goodbye() : report(page.news));
}

async function send(path, body) {
  // A second tap on the same thing is dropped. A tap on another waits its turn.
  while (page.busy) {
    if (page.busy.path === path) return false;
    await page.busy.answer.catch(() => {});
  }
  const answer = post(`/api/check/${path}`, body);
  change({ busy: { path, answer }, problem: "" });
  try {
    await answer;
    return true;
  } catch (error) {
    page.problem = error.message;
    return false;
  } finally {
    change({ busy: false });
  }
}

function item(words, iconName, onclick, { hint, ...props } = {}) {
  const label = h("span", words, hint && h("small", hint));
  return h(
    "button.item",
    { key: words, onclick, disabled: !page.inTouch, ...props },
    icon(iconName),
    label,
  );
}

function report({ parts, box }) {
  const isWanting = ({ name, health }) =>
    health === "fault" || (health === "off" && ["screen", "sound"].includes(name));
  const faults = parts.filter(isWanting).map(partName);
  return [
    h(
      "p.note",
      { role: "status", class: faults.length ? "error" : "ok" },
      faults.length
        ? tr("Needs attention: {parts}.", { parts: faults })
        : tr("Nothing needs attention."),
    ),
    parts
      .filter(({ name, expected }) => expected || ["buttons", "reader", "cues"].includes(name))
      .map((part) => card(part, box)),
  ];
}

function card({ name, health, detail, cure, expected }, box) {
  const [mark, state] = expected ? STATES[health] : ["minus", tr("Optional")];
  return h(
    "section.card.part",
    { key: name, class: health, "aria-label": partName({ name }) },
    h(
      "div.row",
      icon(ICONS[name] ?? "gear"),
      h("h2", partName({ name })),
      h("span.tag.state", icon(mark), state),
    ),
    h("p", detail),
    cure && h(health === "fault" ? "p.note" : "p.hint", cure),
    box && TOOLS[name]?.(box),
  );
}

function soundTools(box) {
  return [item(tr("Play a sound"), "play", () => send("sound")), outputChoices(box, { item, send })];
}

function buttonTools(box) {
  const { buttons, learnt } = box;
  if (learnt) return learning(learnt);
  return [
    buttons.length > 0 && h("p.hint", tr("Press each one. In an open round, a press counts.")),
    buttons.length > 0 && h("ul.grid", { "aria-live": "polite" }, buttons.map(buttonState)),
    item(tr("Learn the buttons"), "hand-pointer", () => send("buttons/learn")),
    buttonRemovals(box, { item, send }),
  ];
}

function buttonState({ place, label, down, presses }) {
  const state = down
    ? trc("a button that is held", "down")
    : presses
      ? tr("pressed {count}×", { count: presses })
      : tr("not pressed yet");
  const look = down ? "down" : presses ? "tried" : null;
  return h(
    "li.switch",
    { key: place, class: look },
    label,
    h("small", place),
    h("small", state),
  );
}

function learning(pins) {
  const keep = (last_is_narrators) => () => send("buttons/keep", { last_is_narrators });
  return [
    h("p.note", tr("Press the players’ buttons in seat order, and any narrator’s button last.")),
    h(
      "ul.grid",
      { "aria-live": "polite" },
      pins.map((pin, place) =>
        h("li.switch.tried", { key: pin }, tr("Button {number}", { number: place + 1 }), h("small", pin)),
      ),
    ),
    pins.length > 0 && [
      item(
        pins.length > 1 ? tr("Keep, one for each seat") : tr("Keep as the shared button"),
        "check",
        keep(false),
      ),
      item(
        pins.length > 1 ? tr("Keep, with the last for the narrator") : tr("Keep as the narrator’s button"),
        "bullhorn",
        keep(true),
      ),
    ],
    item(tr("Cancel"), "xmark", () => send("buttons/cancel")),
  ];
}

function lampTools(box) {
  const { lamps } = box;
  const lamp = ({ pin, lit }, place) =>
    item(trc("light this lamp", "Light {number}", { number: place + 1 }), "lightbulb", () => send("lamp", { pin }), {
      hint: lit ? tr("GPIO {pin}, on", { pin }) : tr("GPIO {pin}, off", { pin }),
      class: lit ? "lit" : null,
    });
  return [lamps.length > 0 && h("div.grid", lamps.map(lamp)), lampChoices(box, { item, send })];
}

function readerTools(box) {
  const { reader, reads, last_read, candidates } = box;
  const last =
    last_read === "card"
      ? tr("Read {number}: a printed card.", { number: reads })
      : tr("Read {number}: a tag or another code.", { number: reads });
  const choice = ({ kind, device, name, description, chosen }) =>
    item(name, "plug", () => send("reader", { kind, device }), {
      key: `${kind} ${device}`,
      hint: tr(description),
      "aria-pressed": chosen,
    });
  return [
    reader !== "none" &&
      h(
        "p.switch",
        { role: "status", class: reads ? "tried" : null },
        reads ? last : tr("Scan a card to try it. In a game, it counts."),
      ),
    h("h3", tr("Plugged in now")),
    candidates.length ? candidates.map(choice) : h("p.hint", tr("Nothing that could be a reader.")),
    speedChoices(box, { item, send }),
    reader !== "none" && [
      item(tr("Play without a reader"), "ban", () => send("reader", { kind: "none" })),
      h("p.hint", tr("To teach RFID tags, choose “Sort or check cards” in the panel’s menu.")),
    ],
  ];
}

function powerTools({ can_shut_down }) {
  if (!can_shut_down) return null;
  if (page.power === "on")
    return item(tr("Shut the Pi down"), "power-off", () => change({ power: "asking" }));
  const shutDown = async () => change({ power: (await send("shut-down")) ? "off" : "on" });
  // The safe answer takes the first button's place, so that a double tap does no harm.
  return [
    item(tr("Keep it running"), "play", () => change({ power: "on" })),
    h(
      "p.note",
      { role: "alert" },
      tr("The game is saved. To start again, unplug the Pi and plug it back in."),
    ),
    item(tr("Shut down now"), "power-off", shutDown, { class: "danger" }),
  ];
}

function goodbye() {
  return h(
    "p.note.ok",
    { role: "status" },
    tr("The Pi is shutting down. Wait 20 seconds before you unplug it."),
  );
}

follow({
  stream: "/api/check/stream",
  poll: "/api/check",
  onData: (news) => change({ news }),
  // A Pi that answers after it was shut down has been started again.
  onTouch: (inTouch) => change({ inTouch, power: inTouch ? "on" : page.power }),
  onSignedOut: () => location.assign("/pair"),
});
