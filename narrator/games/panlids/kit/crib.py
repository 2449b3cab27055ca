"""Panlids from the narrator's side, on one page."""

from narrator.engine.words import sentences, tr, trn
from narrator.games.panlids import GAME
from narrator.games.panlids.kit.faces import GREEN
from narrator.games.panlids.rules.commands import Rules
from narrator.printing.crib import Moment, crib_page
from narrator.printing.document import Document


def draw(document: Document, rules: Rules) -> None:
    seating = tr(
        "Tap “New game”, choose Panlids and the number of players, and tap “Seat them”. Give out "
        "the badges. Then tap “Menu” and “Teach”, and read out each step."
    )
    dealing = sentences(
        tr("Deal the hands that the phone describes, with one Resurrection among the Surprises."),
        trn("Give everyone {count} token.", "Give everyone {count} tokens.", rules.tokens),
        tr("Then tap who goes first."),
    )
    attack = tr(
        "The attacker names a target, plays a weapon and stakes tokens. Tap the same on the phone. "
        "Played cards never go back."
    )
    answer = tr(
        "The target defends, counters or dies: tap which. A pan lid stops a machete, and a vest "
        "stops a shotgun. Move the tokens as the phone says."
    )
    picking = sentences(
        tr("The duel’s winner picks the next attacker: tap them, and go back to step 3."),
        tr("The dead must wait for the last call to rise.")
        if rules.late_rise
        else tr("If a dead player shows the Resurrection, tap “Someone rises”."),
    )
    ending = tr(
        "The phone says when. If the holder rises, tap their seat and play on. If not, tap "
        "“Finish”. A living holder wins alone; otherwise everyone else wins."
    )
    moments = (
        Moment(tr("Seat and teach"), seating, tr("Roll up, roll up! Who can keep a secret?")),
        Moment(tr("Deal"), dealing, tr("Look at your cards, and show them to nobody.")),
        Moment(tr("The attack"), attack, tr("Pick a target, a weapon and a stake.")),
        Moment(tr("The answer"), answer, tr("Defend, counter or die!")),
        Moment(tr("Who’s next?"), picking, tr("Make your offers!")),
        Moment(tr("The last call"), ending, tr("Last call! Does anyone rise from the dead?")),
    )
    crib_page(document, GAME.title, GREEN, moments)
