import pytest
from trees import write
from workbooks import xlsx

from ownwords.errors import UsageError
from ownwords.intake import collaborators
from ownwords.model.document import Document

CLASS = [
    Document("in/1/a.docx", student="Zoë Hart", submission="zoe", names=("Zoë Hart",)),
    Document("in/2/a.docx", student="Zoe Marsh", submission="marsh", names=("Zoe Marsh",)),
    Document("in/3/a.docx", student="vanceal", submission="al", names=("vanceal",), user_ids=("canvas:419",)),
    Document("in/cy_li.docx", student="cy_li.docx", submission="cy1"),
    Document("in/cy_li.pdf", student="cy_li.pdf", submission="cy2"),
]


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("HART, Zoe", "zoe"),
        (" hart ", "zoe"),
        ("Al Vance", "al"),
        ("419", "al"),
        ("cy_li.pdf", "cy2"),
        ("./in/1/a.docx", "zoe"),
        ("C:\\marking\\in\\cy_li.docx", "cy1"),
    ],
)
def test_collaborators_as_a_teacher_types_them(typed, key):
    assert collaborators(CLASS, [[typed, "Zoe Marsh"]]) == {frozenset({key, "marsh"})}


def test_a_name_covers_the_students_copies_and_teams_do_not_chain():
    pairs = collaborators(CLASS, [["Cy Li", "Hart"], ["Hart", "Marsh"]])
    assert {frozenset({"cy1", "zoe"}), frozenset({"cy2", "zoe"})} <= pairs
    assert frozenset({"cy1", "marsh"}) not in pairs


@pytest.mark.parametrize(
    ("team", "cause"),
    [(["Zoe", "Li"], "ambiguous"), (["a.docx", "Li"], "ambiguous"), (["Di", "Li"], "no student"), (["Li"], "two")],
)
def test_an_unclear_collaborator_is_an_error(team, cause):
    with pytest.raises(UsageError, match=cause):
        collaborators(CLASS, [team])


FILES = {
    "lines.txt": "Zoë Hart, Zoe Marsh\r\n\r\nAl Vance, Di Absent\r\n",
    "labelled.txt": "Team 1: Hart, Zoe; Marsh, Zoe\nTeam 2: Vance, Al\n",
    "wide.csv": "Group,Partner 1,Partner 2\nOtters,Zoe Hart,Zoe Marsh\nHerons,Al Vance,\n",
    "canvas.csv": 'name,login_id,group_name\n"Hart, Zoe",zh,A\n"Vance, Al",av,\n"Li, Cy",cl,\n"Marsh, Zoe",zm,A\n',
    "moodle.csv": "Nombre;Apellido(s);Grupos\nZoe;Hart;Uno\nZoe;Marsh;uno\nAl;Vance;Dos\n",
    "book.xlsx": xlsx({"Teams": [["Student", "Team"], ["Zoe Hart", 1], ["Al Vance", 2], ["Zoe Marsh", 1]]}),
}


@pytest.mark.parametrize("name", FILES)
def test_teams_from_a_file(tmp_path, name):
    assert collaborators(CLASS, [write(tmp_path, FILES) / name]) == {frozenset({"zoe", "marsh"})}


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "cannot be opened"), ("", "no two"), ("Di, Ed", "no two"), ('"Li, Hart', "quotation")]
)
def test_a_file_that_gives_no_team_is_an_error(tmp_path, content, cause):
    if content is not None:
        write(tmp_path, {"teams.txt": content})
    with pytest.raises(UsageError, match=cause):
        collaborators(CLASS, [tmp_path / "teams.txt"])
