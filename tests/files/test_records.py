import pytest

from narrator.engine.errors import Malformed
from narrator.files.records import read_record


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[{"do": "reveal"}, {"do": "undo"}]', "is one JSON array"),
        ('[\n  {"do": "reveal"},\n  {"do": "undo"}\n]', "is one JSON array"),
        ('{\n  "do": "reveal"\n}', "line 1, begins a command that is spread over lines"),
    ],
)
def test_json_that_is_not_a_command_a_line_says_so(tmp_path, text, cause):
    (path := tmp_path / "game.json").write_text(text)
    with pytest.raises(Malformed, match=cause):
        list(read_record(path))
