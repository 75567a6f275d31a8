import pytest
from labelled import write_csv

from ownwords.errors import UsageError
from ownwords.research.evaluation.corpus import Example
from ownwords.research.evaluation.pairs_csv import read_pairs

ROWS = [("The café, as it was, said “no” to us.", "Line one\nline two", "copy", "x"), ("Other", "Text", "none", "y")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_file_as_a_spreadsheet_saves_it(tmp_path, encoding, delimiter):
    body = [(a, b, f" {label.title()} ", group, "a note") for a, b, label, group in ROWS] + [("", "", "", "", "")]
    path = write_csv(tmp_path / "p.csv", body, ("A_text", "B_Text ", "Label", "GROUP", "note"), encoding, delimiter)
    assert read_pairs(path).pairs == sorted(Example(*row) for row in ROWS)


def test_titles_above_the_header_are_skipped(tmp_path):
    (path := tmp_path / "p.csv").write_text("Spring term,,\n\nA text,B-text,Label\none,two,copy\n")
    assert read_pairs(path).pairs == [Example("one", "two", "copy")]


def test_files_are_found_from_the_folder_of_the_csv_in_any_format(tmp_path):
    (tmp_path / "texts").mkdir()
    (tmp_path / "texts" / "a.html").write_text("<p>An answer</p>")
    path = write_csv(tmp_path / "p.csv", [("texts\\a.html", "A source", "light")], ("a", "b_text", "label"))
    [pair] = read_pairs(path).pairs
    assert (pair.a.strip(), *pair[1:]) == ("An answer", "A source", "light", "")


def test_the_order_of_rows_and_a_repeated_row_make_no_difference(tmp_path):
    one, other = write_csv(tmp_path / "1.csv", ROWS), write_csv(tmp_path / "2.csv", [*ROWS[::-1], ROWS[0]])
    assert read_pairs(one) == read_pairs(other)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", 'no column "label"'),
        ("answer,b,label", 'no column "a"'),
        ("a,b,level\nx,y,copy", 'no column "label"'),
        ("a,a_text,b,label\nx,x,y,copy", 'more than one column "a"'),
        ("a,b,label\n", "holds no pairs"),
        ("a_text,b_text,label\nx,y,copy\n\nx,z,ligth", 'row 4: "ligth" is not a label'),
        ("a_text,b_text,label\nx,y", 'row 2: its "label" is empty'),
        ("a_text,b_text,label,group\nx,y,copy,", 'its "group" is empty'),
        ("a_text,b_text,label\nx,y,copy\nx,well, then,copy\nx,z,none", "row 3: it has more cells"),
        ("a_text,b_text,label\nx,y,copy\nx,y,none", "row 3: row 2 gives the same two texts another label"),
        ('a_text,b_text,label\n"x,y,copy', "quotation mark"),
        ("a,b,label\nabsent.txt,y,copy", 'no readable file "absent.txt"'),
        (f"a,b,label\n{'long text ' * 500},y,copy", "a_text and b_text"),
        ("a,b,label\nempty.txt,y,copy", "empty.txt cannot be read"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_is_named_with_its_row(tmp_path, content, message):
    (tmp_path / "empty.txt").touch()
    (path := tmp_path / "p.csv").write_text(content)
    with pytest.raises(UsageError, match=message):
        read_pairs(path)
