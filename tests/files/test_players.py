import pytest

from narrator.engine.errors import Malformed
from narrator.files.players import decode_players, read_players
from tests.support.brought import brought


@pytest.mark.parametrize(
    "pasted",
    [
        "Ada\nBo Li\nCy\nDi",
        "\ufeffAda\r\n\r\n Bo\xa0Li \rCy\u2028Di\n",
        "Ada, Bo Li, Cy and Di",
        "Ada, Bo Li, Cy, and Di",
        "Ada,\nBo Li,\nCy,\nDi",
        "Ada;Bo Li\nCy;Di",
        "Ada\tBo Li\tCy\tDi",
        '"Ada", "Bo Li", "Cy", "Di"',
        "1. Ada\n2) Bo Li\n(3) Cy\n4 - Di",
        "1 Ada\n2 Bo Li\n3 Cy\n4 Di",
        "1\tAda\n2\tBo Li\n3\tCy\n4\tDi",
        "- Ada\n* Bo Li\n•Cy\n- [x] Di",
        "•\tAda\n•\tBo Li\n•\tCy\n•\tDi",
        "Players: Ada, Bo Li, Cy, Di",
        "Game at two:\nAda\nBo Li\nCy\nDi",
        "Saturday\nNAME\nAda\nBo Li\nCy\nDi",
        "Seat\tName\tPaid\n1\tAda\tyes\n2\tBo Li\n\t\t\n3\tCy\tno\n4\tDi\tyes",
        "*Capetown*, Saturday at 2\nBring a hat\n\n"
        "- Ada\n- Bo Li\n- Cy\n- Di\n-\nAdd your name to this!",
        "Ada\n2. Bo Li\n3. Cy\nDi",
        "1. Ada\n2. Bo Li\n3.\nReserves:\n1. Cy\n2. Di",
        "1 Ada\n2 Bo Li\n3 Cy\n4 Di\n5\n6",
        "1️⃣ Ada\n2️⃣ Bo Li\n3️⃣ Cy\n4️⃣ Di\n5️⃣",
        "Guest list\nAda\nBo Li\nCy\nDi",
        "Who wants to play?\nAda\nBo Li\nCy\nDi",
        "Name\nAda\nBo Li\nName\nCy\nDi",
        "Ada,a@example.org\nBo Li,b@example.org\nCy,c@example.org\nDi,d@example.org",
        "Ada (a@example.org)\nBo Li - b@example.org\nCy\nDi\ne@example.org",
        'To: "Ada" <a@example.org>, Bo Li<b@example.org>, Cy, Di',
        'Team name,Your name?,Notes\nX,Ada,"Late,\nsorry"\nX,Bo Li\nY,Cy\nY,Di',
        "Order;Buyer name;Ticket name;Attendee First Name;Attendee Surname\n"
        "1;Zed;Day;Ada;\n1;Zed;Day;Bo;Li\n2;Yan;Day;Cy;\n3;Xi;Day;Di;",
        "```csv\nName,Paid\nAda,yes\nBo Li,no\nCy,no\nDi,no\n```",
        "Last name,First name\n,Ada\nLi,Bo\n,Cy\n,Di",
    ],
)
def test_a_list_as_people_paste_it_gives_its_names(pasted):
    assert read_players(pasted) == ["Ada", "Bo Li", "Cy", "Di"]


@pytest.mark.parametrize(
    "names",
    [
        ["1", "2", "3", "4"],
        ["50 Pence", "2 Tone", "3.14"],
        ["Salt and Pepper", "-x-", "Player 1"],
        ["Al", "No Name", "Cy?", "@bo"],
    ],
)
def test_a_name_that_looks_like_numbering_or_a_list_is_kept(names):
    assert read_players("\n".join(names)) == names


def test_lines_that_could_be_one_player_or_two_are_refused():
    with pytest.raises(Malformed, match="“Li” and “Bo”, which could be one player or two"):
        read_players("Li, Bo\nNg, Ada\nOz, Cy\nPo, Di")


def test_a_huge_paste_is_refused():
    with pytest.raises(Malformed, match="at most 16,000 letters"):
        read_players("Ada\n" * 5000)


@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("list-chat-sign-up.txt", "Ada, Bo, Cy, Di"),
        ("list-first-last-email.csv", "Ada K, Bo L, Cy M, Di N, Ed P"),
        ("list-form-semicolon.csv", "Ada, Bo, Cy, Di, Ed"),
        ("list-mail-recipients.txt", "Ada, Bo, Cy, Di"),
        ("list-question-heading.txt", "Ada, Bo, Cy, Di"),
        ("list-word-joiner.txt", "Ada, Bo, Cy, Di"),
        ("players.xlsx", "Ada, Bo, Cy, Di"),
        ("players.ods", "Ada, Bo, Cy, Di"),
    ],
)
def test_a_file_gives_its_names(file, names):
    assert decode_players(brought(file)) == names.split(", ")


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("a@example.org; b@example.org", "no names here"),
        ("Name", "no names here"),
        ("Name,Email", "no names here"),
        ("Timestamp,Name,Days", "no names here"),
        ("Timestamp,Email,Who\n1,a@example.org,Ada", "No column is headed “Name”"),
        ("Ada,K,a@example.org\nBo,L,b@example.org", "one player or two"),
        ("Ada\n" * 201, "more than 200 names"),
    ],
    ids=lambda text: text[:20],
)
def test_a_list_whose_names_are_not_plain_says_why(pasted, cause):
    with pytest.raises(Malformed, match=cause):
        read_players(pasted)
