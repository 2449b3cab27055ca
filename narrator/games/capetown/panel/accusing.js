// After a reveal: the story to tell, and accusations in four taps. The form is the same for all.

import { h } from "../../../js/dom.js";
import { tr } from "../../../js/tr.js";
import { off, pressing } from "../../off.js";
import { asShown, finishWith, open, panel, send } from "../../panel.js";
import { mainButton, seatGrid, speech } from "../../widgets.js";
import { figure } from "./figure.js";
import { castOf, identityGrid, identityTag, publicTile } from "./teams.js";

export function revealedFace(view) {
  const verdict = view.accusations.slice(-1)[0];
  const limit = view.rules.accusations_per_round;
  const accusing = ({ name }) =>
    limit && view.accusations.filter(({ accuser }) => accuser === name).length >= limit
      ? off(tr("{name} has no accusations left in this round.", { name }))
      : () => openAccused(name);
  const news = verdict ? verdictNews(verdict) : revealNews(view);
  return {
    title: news.title,
    body: [
      news.body,
      h(
        "p.row.wrap.tags",
        view.revealed.map((name) => identityTag(view, name)),
      ),
      verdict && !view.revealed.length && h("p.hint", tr("No Actions were revealed.")),
    ],
    key: `${view.round} ${view.accusations.length}`,
    controls: seatGrid(tr("Who accuses?"), view.players, (player) => ({
      onclick: accusing(player),
      ...publicTile(view, player),
    })),
    main:
      view.round < view.rules.rounds
        ? mainButton(tr("Next event"), "play", () => send({ do: "start_round" }))
        : mainButton(tr("Finish"), "flag-checkered", () => send({ do: "finish" })),
  };
}

function revealNews(view) {
  return {
    title: view.round_winner === "good" ? tr("Heroes score!") : tr("Villains score!"),
    body: speech(view.story),
  };
}

function verdictNews({ accuser, accused, identity, right, team }) {
  const names = { accuser, accused, identity };
  const cost = team === "good" ? tr("The heroes lose a point.") : tr("The villains lose a point.");
  const verdict = right
    ? tr("{accused} is {identity}, and is out!", names)
    : team === "good"
      ? tr("{accused} is not {identity}, and {accuser} is a hero!", names)
      : tr("{accused} is not {identity}, and {accuser} is a villain!", names);
  return { title: right ? tr("Unmasked!") : tr("Wrong!"), body: speech(`${verdict} ${cost}`) };
}

function openAccused(accuser) {
  open(() => {
    const { view } = panel.state;
    return {
      title: tr("{accuser} accuses…", { accuser }),
      controls: seatGrid(tr("Whom?"), view.players, (player) => ({
        onclick:
          player.name === accuser
            ? off(tr("Nobody can accuse themself."))
            : () => openIdentity(accuser, player.name),
        ...publicTile(view, player),
      })),
    };
  });
}

function openIdentity(accuser, accused) {
  const tile = ({ name, unmasked }) =>
    pressing(
      unmasked
        ? off(tr("{name} has already been unmasked.", { name }))
        : () => openConfirmation({ accuser, accused, identity: name }),
    );
  open(() => ({
    title: tr("{accused} is…", { accused }),
    controls: identityGrid(castOf(panel.state.view), tile),
  }));
}

function openConfirmation(accusation) {
  const suspected = castOf(panel.state.view).find(({ name }) => name === accusation.identity);
  const isSame = (made) => Object.keys(accusation).every((key) => made[key] === accusation[key]);
  // While the screen builds up, the view lacks the accusation that another phone has just made.
  const accuse = () =>
    panel.state.show.held
      ? off(tr("Wait until the screen has given the last verdict."))
      : () => finishWith(asShown({ do: "accuse", ...accusation }));
  open(() => ({
    title: tr("An accusation"),
    body: figure(suspected, "large"),
    note:
      panel.state.view.accusations.some(isSame) &&
      h("p.note.error", tr("This has been counted already. Again would cost another point.")),
    controls: speech(tr("{accuser} says that {accused} is {identity}!", accusation)),
    main: mainButton(tr("Accuse!"), "hand-point-right", accuse()),
  }));
}
