"""The pages that a narrator reads."""

from narrator.engine.cards import Face
from narrator.engine.house_rules import rules_form
from narrator.games.panlids import GAME
from narrator.games.panlids.kit.faces import GREEN
from narrator.games.panlids.rules.commands import Rules
from narrator.printing import sheets
from narrator.printing.document import Document
from narrator.printing.sheets import Section, counted


def making_page(
    document: Document, deck: tuple[Face, ...], players: int, tokens: int, rules: Rules
) -> None:
    parts = [
        *sheets.printing_advice(document),
        (
            "layer-group",
            "Sort",
            f"There are {len(deck)} cards and {tokens} tokens, for up to {players} players. Sort "
            "the cards by the word at the side: Attack, Defence, Surprise and Spare. In a wind, "
            "coins or bottle tops make better tokens than paper.",
        ),
        (
            "shuffle",
            "Deal",
            "Count out one Surprise for each player: the Resurrection, and Nothing cards for the "
            f"rest. Shuffle each pile face down. Give everybody {_hand(rules)}, and "
            f"{counted(rules.tokens, 'token')}. Keep {rules.resurrection_tokens} back for the "
            "Resurrection.",
        ),
        (
            "clone",
            "The spare pile",
            "The Spare cards are for the house rule “Draw a weapon”: shuffle them and lay them "
            "face down. If they run out, shuffle in the weapons that have been played.",
        ),
    ]
    if others := _switches(rules, on=False):
        advice = "The panel suggests some of these: if you keep them, read out those on the screen."
        parts.append(("sliders", "House rules to try", f"{others} {advice}"))
    with document.page() as pen:
        room = sheets.banner(pen, document.area, GAME.title, "Making the kit", GREEN)
        sheets.sections(pen, room, parts, 4.8)


def speech_page(document: Document, rules: Rules) -> None:
    credit = f"{GAME.credit} This wording and these pictures are the narrator toolkit’s."
    sheets.rules_page(document, GAME.title, GREEN, _speech(rules), credit)


def _speech(rules: Rules) -> list[Section]:
    moment = "at the last call" if rules.late_rise else "whenever you choose"
    parts = [
        (
            "user-secret",
            "One of you will not stay dead",
            f"You each have {counted(rules.tokens, 'token')}, and a secret hand of {_hand(rules)}. "
            "One Surprise is the Resurrection. If its holder is alive at the end, they win alone. "
            "If not, all the rest of you win.",
        ),
        (
            "hand-fist",
            "Attack",
            "On your turn, choose a target, play a machete or a shotgun, and stake at least one "
            "token. A card that is played is gone for good.",
        ),
        (
            "shield-halved",
            "Defend, counter or die",
            "To defend, match the stake and play the right card: a pan lid stops a machete, and a "
            "vest stops a shotgun. You take the whole pot. To counter, play a weapon of your own, "
            "match the stake and raise it: now your attacker must answer. Or die, and your killer "
            "takes the pot and all your tokens.",
        ),
        (
            "comments",
            "Who’s next?",
            "Whoever defended or survived picks the next attacker: anyone alive with a weapon and "
            "a token, themselves included. Plead, bargain and promise all you like.",
        ),
        (
            "person-rays",
            "The Resurrection",
            f"If you hold it and you are dead, you may come back once, {moment}, with "
            f"{counted(rules.resurrection_tokens, 'token')} and the cards that you had left.",
        ),
        (
            "bell",
            "The last call",
            "When only one of you is alive, or nobody can attack, I make the last call. If the "
            "holder rises then, they pick who attacks next. If nobody rises, the game is over.",
        ),
    ]
    parley = f" You have {counted(rules.parley_seconds, 'second')} to bargain before each pick."
    if changes := (_switches(rules, on=True) + (parley if rules.parley_seconds else "")).strip():
        parts.append(("sliders", "Our house rules", changes))
    return parts


def _hand(rules: Rules) -> str:
    attacks = counted(rules.attack_cards, "Attack card")
    return f"{attacks}, {counted(rules.defence_cards, 'Defence card')} and 1 Surprise"


def _switches(rules: Rules, on: bool) -> str:
    """The house rules that are simply on or off, in the game's own words."""
    return " ".join(
        f"{rule['title']}: {rule['description'][0].lower()}{rule['description'][1:]}"
        for key, rule in rules_form(Rules).items()
        if getattr(rules, key) is on
    )
