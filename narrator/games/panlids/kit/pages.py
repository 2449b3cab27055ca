"""The pages that a narrator reads."""

from narrator.engine.cards import Face
from narrator.engine.house_rules import rules_form
from narrator.engine.words import sentences, tr, trn
from narrator.games.panlids import GAME
from narrator.games.panlids.kit.faces import GREEN
from narrator.games.panlids.rules.commands import Rules
from narrator.printing import sheets
from narrator.printing.document import Document
from narrator.printing.sheets import Section


def making_page(
    document: Document, deck: tuple[Face, ...], players: int, tokens: int, rules: Rules
) -> None:
    contents = [trn("{count} card", "{count} cards", len(deck)), _tokens(tokens)]
    sorting = sentences(
        trn(
            "There are {things}, for up to {count} player.",
            "There are {things}, for up to {count} players.",
            players,
            things=contents,
        ),
        tr(
            "Sort the cards by the word at the side: Attack, Defence, Surprise and Spare. In a "
            "wind, coins or bottle tops make better tokens than paper."
        ),
    )
    dealing = sentences(
        tr(
            "Count out one Surprise for each player: the Resurrection, and Nothing cards for the "
            "rest. Shuffle each pile face down."
        ),
        tr("Give everybody {things}.", things=[*_hand(rules), _tokens(rules.tokens)]),
        trn(
            "Keep {count} token back for the Resurrection.",
            "Keep {count} tokens back for the Resurrection.",
            rules.resurrection_tokens,
        ),
    )
    spares = tr(
        "The Spare cards are for the house rule “Draw a weapon”: shuffle them and lay them face "
        "down. If they run out, shuffle in the weapons that have been played."
    )
    parts = [
        *sheets.printing_advice(document, deck),
        ("layer-group", tr("Sort"), sorting),
        ("shuffle", tr("Deal"), dealing),
        ("clone", tr("The spare pile"), spares),
    ]
    if others := _switches(rules, on=False):
        advice = tr(
            "The panel suggests some of these: if you keep them, read out those on the screen."
        )
        parts.append(("sliders", tr("House rules to try"), sentences(*others, advice)))
    with document.page() as pen:
        room = sheets.banner(pen, document.area, GAME.title, tr("Making the kit"), GREEN)
        sheets.sections(pen, room, parts, 4.8)


def speech(rules: Rules) -> list[Section]:
    secret = sentences(
        trn(
            "You each have {count} token, and a secret hand of {cards}.",
            "You each have {count} tokens, and a secret hand of {cards}.",
            rules.tokens,
            cards=_hand(rules),
        ),
        tr(
            "One Surprise is the Resurrection. If its holder is alive at the end, they win alone. "
            "If not, all the rest of you win."
        ),
    )
    attack = tr(
        "On your turn, choose a target, play a machete or a shotgun, and stake at least one "
        "token. A card that is played is gone for good."
    )
    answer = tr(
        "To defend, match the stake and play the right card: a pan lid stops a machete, and a "
        "vest stops a shotgun. You take the whole pot. To counter, play a weapon of your own, "
        "match the stake and raise it: now your attacker must answer. Or die, and your killer "
        "takes the pot and all your tokens."
    )
    picking = tr(
        "Whoever defended or survived picks the next attacker: anyone alive with a weapon and "
        "a token, themselves included. Plead, bargain and promise all you like."
    )
    rising = sentences(
        tr("If you hold it and you are dead, you may come back once, at the last call.")
        if rules.late_rise
        else tr("If you hold it and you are dead, you may come back once, whenever you choose."),
        trn(
            "You rise with {count} token and the cards that you had left.",
            "You rise with {count} tokens and the cards that you had left.",
            rules.resurrection_tokens,
        ),
    )
    ending = tr(
        "When only one of you is alive, or nobody can attack, I make the last call. If the "
        "holder rises then, they pick who attacks next. If nobody rises, the game is over."
    )
    parts = [
        ("user-secret", tr("One of you will not stay dead"), secret),
        ("hand-fist", tr("The attack"), attack),
        ("shield-halved", tr("Defend, counter or die"), answer),
        ("comments", tr("Who’s next?"), picking),
        ("person-rays", tr("The Resurrection"), rising),
        ("bell", tr("The last call"), ending),
    ]
    parley = trn(
        "You have {count} second to bargain before each pick.",
        "You have {count} seconds to bargain before each pick.",
        rules.parley_seconds,
    )
    if changes := sentences(*_switches(rules, on=True), parley if rules.parley_seconds else ""):
        parts.append(("sliders", tr("Our house rules"), changes))
    return parts


def _tokens(count: int) -> str:
    return trn("{count} token", "{count} tokens", count)


def _hand(rules: Rules) -> list[str]:
    return [
        trn("{count} Attack card", "{count} Attack cards", rules.attack_cards),
        trn("{count} Defence card", "{count} Defence cards", rules.defence_cards),
        tr("1 Surprise"),
    ]


def _switches(rules: Rules, on: bool) -> list[str]:
    """The house rules that are simply on or off, in the game's own words."""
    return [
        tr("{rule}: {meaning}", rule=tr(rule["title"]), meaning=tr(rule["description"]))
        for key, rule in rules_form(Rules).items()
        if getattr(rules, key) is on
    ]
