"""What the screen, the pages and the paper say of Capetown's teams. `tr` each where it is shown."""

from narrator.engine.words import marked, tr

TEAM_ICONS = {"good": "shield-halved", "evil": "skull"}
TEAM_NAMES = {"good": marked("Heroes"), "evil": marked("Villains")}
CARD_PHRASES = {"good": marked("saves the day!"), "evil": marked("wreaks havoc!")}
FATES = {"good": marked("Saved!"), "evil": marked("Ruined!")}
SCORES = {"good": marked("Heroes score!"), "evil": marked("Villains score!")}
RESULTS = {
    "good": marked("Heroes win!"),
    "evil": marked("Villains win!"),
    "draw": marked("It’s a draw!"),
}
INVITATIONS = {
    "good": marked("Who will stand? A tie goes to the Heroes."),
    "evil": marked("Who will stand? A tie goes to the Villains."),
}
PENALTIES = {
    (True, "good"): marked("{player} is out. Heroes lose a point."),
    (True, "evil"): marked("{player} is out. Villains lose a point."),
    (False, "good"): marked("{player} is a hero. Heroes lose a point."),
    (False, "evil"): marked("{player} is a villain. Villains lose a point."),
}
"""By whether an accusation was right, and the team that pays."""


def event_label(nature: str, city: str) -> str:
    if nature == "evil":
        return tr("Trouble in {city}", city=city) if city else tr("Trouble in the city")
    return tr("Joy in {city}", city=city) if city else tr("Joy in the city")
