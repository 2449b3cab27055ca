"""Capetown from the narrator's side, on one page."""

from narrator.engine.words import tr, trn
from narrator.games.capetown import GAME
from narrator.games.capetown.kit.faces import PURPLE
from narrator.games.capetown.rules.commands import Rules
from narrator.printing.crib import Moment, crib_page
from narrator.printing.document import Document


def draw(document: Document, rules: Rules) -> None:
    seating = tr(
        "Tap “New game”, set the number of players, and tap “Seat them”. Give out the badges. Then "
        "tap “Menu” and “Teach”, and read out each step."
    )
    dealing = tr(
        "Mix the hands that the phone names, and scan one card of each as you give them out in "
        "seat order. With no reader, tap “Deal for me” and give each seat the hand that it shows."
    )
    event = tr(
        "Tap “First event”, and read it out. Whoever joins in stands up, hands in one card face "
        "down, and stays standing. Scan each card."
    )
    reveal = tr(
        "With no reader, mix the pile and tap the name on each Action card. Tap “Reveal”, wait for "
        "the screen, and read out the story. Played cards never go back."
    )
    accusing = tr(
        "Tap the accuser, the accused and the identity, and then “Accuse!”. The screen gives the "
        "verdict and the score. An unmasked player is out."
    )
    ending = trn(
        "Tap “Next event”, and go back to step 3. After round {count}, tap “Finish”: the masks "
        "come off, and the higher score wins.",
        "Tap “Next event”, and go back to step 3. After {count} rounds, tap “Finish”: the masks "
        "come off, and the higher score wins.",
        rules.rounds,
    )
    moments = (
        Moment(tr("Seat and teach"), seating, tr("Roll up, roll up! Who can keep a secret?")),
        Moment(tr("Deal"), dealing, tr("Look at your cards, and show them to nobody.")),
        Moment(tr("The event"), event, tr("Who will stand? One card each, face down!")),
        Moment(tr("The reveal"), reveal, tr("Now remember who is standing!")),
        Moment(tr("Accusations"), accusing, tr("Does anyone dare to accuse?")),
        Moment(tr("On to the end"), ending, tr("Masks off! Who was who?")),
    )
    crib_page(document, GAME.title, PURPLE, moments)
