"""The pages that a narrator reads."""

from itertools import chain, islice

from narrator.engine.cards import Face
from narrator.engine.words import sentences, spoken, tr, trn
from narrator.games.capetown import GAME, wording
from narrator.games.capetown.kit.faces import PURPLE, ROLES
from narrator.games.capetown.pack.builtin import built_in
from narrator.games.capetown.rules.commands import Rules
from narrator.games.capetown.rules.content import Event, Pack
from narrator.games.capetown.words import TEAM_ICONS
from narrator.graphics.look import TEAM_COLOURS
from narrator.printing import sheets
from narrator.printing.document import Document
from narrator.printing.lettering import HEADLINE, PLAIN, printable
from narrator.printing.pen import GREY, LEFT, Box, Pen, tint
from narrator.printing.sheets import Section
from narrator.printing.warnings import missing_letters

_EVENTS = 16
_HAND_ROW = 12


def making_page(document: Document, pack: Pack, deck: tuple[Face, ...]) -> None:
    hands = list({face.hand: face for face in deck}.values())
    parts = sheets.printing_advice(document, deck)
    sorting = sentences(
        trn("There is {count} card.", "There are {count} cards.", len(deck)),
        trn(
            "This kit has {count} hand from deck {deck}.",
            "This kit has {count} hands from deck {deck}.",
            len(hands),
            deck=pack.deck,
        ),
        tr(
            "Sort the cards by the small letter in the corner. For a game, take as many heroes’ "
            "hands as villains’, and mix the hands face down before you deal."
        ),
    )
    parts.append(("layer-group", tr("Sort"), sorting))
    if pack.blank:
        inventing = tr(
            "Each player makes up a name, and writes it on every Action card of their hand. If "
            "players might know each other’s writing, mix the written hands and deal them again. "
            "Then give the panel each hand’s name."
        )
        parts.append(("pen", tr("Invent"), inventing))
    if warning := missing_letters(deck):
        parts.append(("triangle-exclamation", tr("Names to write in"), warning))
    with document.page() as pen:
        room = sheets.banner(pen, document.area, GAME.title, tr("Making the kit"), PURPLE)
        key_height = _HAND_ROW * ((len(hands) + 1) // 2)
        y = sheets.sections(pen, room._replace(height=room.height - key_height), parts, 4.6)
        for number, hand in enumerate(hands):
            row, column = divmod(number, 2)
            box = Box(
                room.x + column * room.width / 2, y + row * _HAND_ROW, room.width / 2, _HAND_ROW
            )
            _hand(pen, box.inset(1), hand)


def _hand(pen: Pen, box: Box, hand: Face) -> None:
    y = box.centre[1]
    pen.box(box, tint(TEAM_COLOURS[hand.team], 0.2), 0.4, 2)
    pen.text(hand.hand, (box.x + 6, y), 5.5 if len(hand.hand) < 3 else 4, HEADLINE)
    pen.icon(hand.emblem, (box.x + 15.5, y), 6)
    if name := printable(hand.identity):
        pen.fit(name, Box(box.x + 22, box.y + 1, box.width - 37, box.height - 2), 4.4, align=LEFT)
    pen.text(tr(ROLES[hand.team]), (box.right - 8, y), 3.2, HEADLINE, width=13.5)


def speech(pack: Pack, rules: Rules) -> list[Section]:
    welcome = tr(
        "You all look like ordinary citizens. In secret, half of you are heroes and half are "
        "villains, and only I know which. Look at your cards, and show them to nobody."
    )
    reveal = tr(
        "Patrols count for nothing. The team with more Action cards scores a point. If they are "
        "level, trouble goes to the villains and a celebration to the heroes. I read out the names "
        "on the Action cards. Now look at who is standing! Each of them is one of those names, or "
        "was only on patrol."
    )
    accusing = tr(
        "After a reveal, you may point at a player and say who they are. If you are right, they "
        "are out and their team loses a point. If you are wrong, everybody learns which team you "
        "are on, and it loses a point."
    )
    winning = sentences(
        tr("The team with the higher score after the last round wins, and the masks come off."),
        wording.head_start(rules),
        tr("Any questions? Then to your seats: the city needs you."),
    )
    return [
        ("mask", tr("Welcome to Capetown"), welcome),
        ("layer-group", tr("Your hand"), _your_hand(pack, rules)),
        ("city", tr("Something happens"), _rounds(rules)),
        ("bolt", tr("The reveal"), reveal),
        ("hand-point-right", tr("Accuse!"), sentences(accusing, wording.accusations(rules))),
        ("trophy", tr("Winning"), winning),
    ]


def _your_hand(pack: Pack, rules: Rules) -> str:
    invented = trn(
        "You hold {count} Action card showing the name that you have made up.",
        "You hold {count} Action cards showing the name that you have made up.",
        rules.action_cards,
    )
    return sentences(
        invented if pack.blank else wording.actions(rules),
        wording.patrols(rules),
        tr("A card that you hand in is gone for good."),
    )


def _rounds(rules: Rules) -> str:
    return sentences(
        trn("We play {count} round.", "We play {count} rounds.", rules.rounds),
        wording.events(rules),
        tr(
            "You may sit it out. Or stand up, press the button, hand in one card face down, and "
            "stay standing."
        ),
        wording.clock(rules),
    )


def events_page(document: Document, pack: Pack, rules: Rules) -> None:
    with document.page() as pen:
        heading, align = tr("Events, for play on paper"), sheets.start_of_line()
        room = sheets.banner(pen, document.area, GAME.title, heading, PURPLE)
        height = room.height / _EVENTS
        for number, event in enumerate(_some_events(pack, rules)):
            event = event.set_in(document.festival.city)
            row = Box(room.x, room.y + number * height, room.width, height)
            pen.disc((row.x + 5, row.centre[1]), 4.6, tint(TEAM_COLOURS[event.nature], 0.4), 0.4)
            pen.icon(TEAM_ICONS[event.nature], (row.x + 5, row.centre[1]), 5)
            words = Box(row.x + 14, row.y + 1, row.width - 14, height / 2 - 1)
            pen.fit(printable(event.title), words, 4.8, align=align)
            if line := printable(event.line):
                pen.fit(line, words._replace(y=words.bottom), 3.8, PLAIN, align)
            pen.line((row.x, row.bottom), (row.right, row.bottom), 0.15, GREY)


def _some_events(pack: Pack, rules: Rules) -> list[Event]:
    """The pack's own come first, and the natures alternate as they do in a game."""
    others = () if pack.only_my_events else built_in(pack.language or spoken().code).events
    events = dict.fromkeys((*pack.events, *others))
    first = (e for e in events if e.nature == rules.first_event and printable(e.title))
    second = (e for e in events if e.nature != rules.first_event and printable(e.title))
    return list(islice(chain.from_iterable(zip(first, second, strict=False)), _EVENTS))
