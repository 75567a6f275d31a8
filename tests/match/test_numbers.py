import pytest

from ownwords.match.data.methods import method_sections
from ownwords.match.data.numbers import tables
from ownwords.model.document import Span

VALUES = [17.78, 18.52, 18.02, 25.31, 25.29, 31.02, 30.77, 1231.8]


@pytest.mark.parametrize(
    "text",
    [
        "17.78\t18.52\t18.02\t25.31\n25.29\t31.02\t30.77\t1231.8",
        "17,78; 18,52; 18,02; 25,31; 25,29; 31,02; 30,77; 1.231,8",
        "17.78,18.52,18.02,25.31\r\n25.29,31.02,30.77,1231.8",
        "| 17.78s | 18.52s | 18.02s | −25.31 cm2 |\n| 25.29 | 31.02 | 30.77 | 1,231.8 |",
        "We got 17.78, 18.52, 18.02 and 25.31, and later 25.29, 31.02, 30.77 and 1231.8.",
    ],
)
def test_a_table_is_the_same_however_it_is_typed(text):
    [table] = tables(text)
    assert table.values.tolist() == VALUES
    assert text[table.starts[1] : table.ends[1]] in ("18.52", "18,52")


def test_scattered_figures_small_numbers_and_skipped_parts_are_no_table():
    assert not tables(" is a figure that the author of the article gives, like ".join(map(str, VALUES)))
    assert not tables("1 6 3 4 10 2 5 5 0.20 0.40 150 200 3 4")
    assert not tables(" ".join(map(str, VALUES)), [Span(0, 12)])


@pytest.mark.parametrize(
    ("before", "method", "after"),
    [
        ("Aim\nTo time it.\n", "Method\nWe swung it.\nParticipants\nTwo of us.\n", "Results and discussion\nSlow."),
        ("", "## 2. Materials and Methods\r\n\r\nWe swung it.\r\n\r\n", "## 3. Results\r\nSlow."),
        ("", "Procedure: we swung it.\n", "Conclusion: it was slow."),
        ("", "Metodología\nLo soltamos.\n", "Resultados\nLento."),
        ("", "Apparatus\nA bob, a string.\n", "What we make of it\nSlow."),
        ("Method acting is hard, and the results vary.\n", "", "Results\nSlow."),
        ("Method\nWe swung it. It was slow, we think.", "", ""),
    ],
)
def test_a_method_runs_to_the_next_section(before, method, after):
    text = before + method + after
    assert "".join(text[start:end] for start, end in method_sections(text)) == method
