"""Finds the names in a table that a form, a ticket shop or a spreadsheet exported."""

import csv
import io
import re

from narrator.engine.errors import Malformed
from narrator.engine.names import fold

HEADER_WITHIN = 20

_FIRST = {"first", "given", "forename", "firstname", "vorname", "prénom", "voornaam"}
_LAST = {"last", "family", "surname", "lastname", "nachname", "apellido", "apellidos", "achternaam"}
_PLAYER_ALONE = {
    *("player", "attendee", "participant", "spieler", "spielerin", "teilnehmer", "teilnehmende"),
    *("joueur", "joueuse", "jugador", "jugadora", "participante"),
}
_PLAYER = _PLAYER_ALONE | {"guest", "holder", "child", "student"}
_NAME = {"name", "nickname", "fullname", "nom", "nombre", "nome", "naam", "call"}
_FILLER = {"your", "full", "display", "preferred", "please", "enter", "ticket", "list", "of", "and"}
_FILLER |= {
    "dein",
    "ihr",
    "und",
    "votre",
    "ton",
    "du",
    "de",
    "famille",
    "et",
    "tu",
    "del",
    "y",
    "completo",
}
_SOMETHING_ELSE = {
    *("email", "mail", "timestamp", "phone", "user", "team", "event", "company"),
    *("buyer", "order", "parent", "emergency", "type"),
    *("zeitstempel", "telefon", "horodateur", "courriel", "téléphone", "correo", "teléfono"),
}


def is_heading(cell: str) -> bool:
    """Whether it stands over players' names: “Player 1” and “No Name” are names themselves."""
    words = _words(cell)
    if words & _SOMETHING_ELSE or words == {"ticket", "name"}:
        return False
    if fold(cell) in ("guests", "guest list", "students", "children"):
        return True
    if cell.rstrip(" *").endswith(("?", ":")) and words & _NAME:
        return True
    naming = words - _FILLER - {"first", "given", "last", "family"}
    telling = _NAME | _FIRST | _LAST | _PLAYER_ALONE
    return bool(naming & telling) and naming <= telling | _PLAYER


def names_in_columns(text: str) -> list[str] | None:
    """None unless a row near the top is the header of several columns."""
    for separator in "\t;,":
        try:
            table = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
            rows = [[" ".join(cell.split()) for cell in row] for row in table]
        except csv.Error:
            raise Malformed("A quotation mark in the list is never closed: take it out.") from None
        rows = [row for row in rows if any(row)]
        for place, header in enumerate(rows[:HEADER_WITHIN]):
            # In a last line, such as “Ada, Guest”, only the first cell can make a header.
            possible = place + 1 < len(rows) or is_heading(header[0]) or _is_export(header)
            if possible and sum(map(bool, header)) > 1 and (columns := _name_columns(header)):
                body = (row for row in rows[place + 1 :] if row != header)
                return [" ".join(row[at] for at in columns if at < len(row)) for row in body]
    return None


def _name_columns(header: list[str]) -> list[int]:
    headed = {at: _words(cell) for at, cell in enumerate(header) if is_heading(cell)}
    if not headed and _is_export(header):
        raise Malformed("No column is headed “Name”: give that heading to the players’ names.")
    # “Player” may head a column of numbers, and a ticket shop names the buyer as well.
    for better in (_NAME | _FIRST | _LAST, _PLAYER):
        headed = {at: words for at, words in headed.items() if words & better} or headed
    last = [at for at, words in headed.items() if words & _LAST and not words & _FIRST]
    first = [at for at, words in headed.items() if words & _FIRST]
    others = [at for at in headed if at not in first + last]
    if first and (last or not others):
        return first[:1] + last[:1]
    return others[:1] + last[:1]


def _is_export(header: list[str]) -> bool:
    return any(_words(cell) in ({"email"}, {"timestamp"}) for cell in header)


def _words(cell: str) -> set[str]:
    plain = re.sub(r"\(.*?\)|['’]s\b", "", fold(cell[:200])).replace("e-mail", "email")
    return {word.removesuffix("s") for word in re.findall(r"[^\W_]+", plain)}
