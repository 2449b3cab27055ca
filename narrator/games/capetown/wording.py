"""The house rules in the narrator’s words, for the lesson and paper. One that is off is empty."""

from narrator.engine.words import tr, trn
from narrator.games.capetown.rules.commands import Rules


def actions(rules: Rules) -> str:
    return trn(
        "You hold {count} Action card showing who you really are.",
        "You hold {count} Action cards showing who you really are.",
        rules.action_cards,
    )


def patrols(rules: Rules) -> str:
    if not (count := rules.patrol_cards):
        return ""
    return trn(
        "You also hold {count} Patrol, with no name.",
        "You also hold {count} Patrols, with no name.",
        count,
    )


def events(rules: Rules) -> str:
    if rules.first_event == "evil":
        return tr("Each round has an event: first trouble, then a celebration, by turns.")
    return tr("Each round has an event: first a celebration, then trouble, by turns.")


def clock(rules: Rules) -> str:
    if not (count := rules.round_seconds):
        return ""
    return trn("You have {count} second to decide.", "You have {count} seconds to decide.", count)


def accusations(rules: Rules) -> str:
    if not (count := rules.accusations_per_round):
        return ""
    return trn(
        "You may each make {count} accusation a round.",
        "You may each make {count} accusations a round.",
        count,
    )


def head_start(rules: Rules) -> str:
    if not (count := rules.head_start):
        return ""
    return trn(
        "The smaller team starts with {count} point.",
        "The smaller team starts with {count} points.",
        count,
    )
