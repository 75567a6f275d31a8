"""Lab reports: the same measurements are a lead, unless the two are partners."""

from random import Random

import made_up_labs as labs
import pytest
from classes import excerpts, leads, longest_paragraph, only, pair_of, polished
from trees import write

import ownwords
from ownwords.cli import main

PAIR = ("s0000", "s0001")
METHOD = (
    "We hung a brass bob from a clamp stand on a length of fishing line, and measured from the jaws of the clamp to "
    "the middle of the bob with a metre rule. One of us drew it aside by about ten degrees and let go, while the other "
    "timed twenty full swings on a phone. A pencil taped to the bench marked the centre of each swing."
)


def check(texts, **options):
    return ownwords.check(texts, exact=True, **options)


@pytest.mark.parametrize("disguise", labs.DISGUISES)
def test_a_copied_table_is_a_lead(disguise):
    report = check(labs.lab_class(labs.leaves, 0, disguise=disguise))
    assert leads(report) == only(PAIR)
    (lead,) = report.leads
    assert [passage.kind for passage in lead.passages if not passage.excused] == ["data"]
    assert (lead.reason, lead.source) == ("They report the same measurements.", None)


@pytest.mark.parametrize("kind", labs.MEASURED + labs.NOT_MEASURED)
def test_an_honest_class_has_no_lead(kind):
    assert leads(check(labs.lab_class(kind, 0))) == set()


def test_a_table_from_the_assignment_is_no_lead():
    texts = labs.lab_class(labs.leaves, 0, disguise="transposed")
    assert leads(check(texts, assignment={"handout": texts["s0000"].split("For the sums")[0]})) == set()


def reports(team=PAIR, same_discussion=False):
    """The team has one method and one table."""
    rng, essays = Random(0), list(polished(24).values())
    parts = {
        f"s{n:04}": [longest_paragraph(essays[n + 12]), labs.leaves(rng), longest_paragraph(essays[n])]
        for n in range(12)
    }
    for name in team:
        parts[name][:2] = METHOD, parts[team[0]][1]
    if same_discussion:
        parts[team[1]][2] = parts[team[0]][2]
    return {
        name: f"Method\n\n{method}\n\n{labs.written(rows)}\nDiscussion\n\n{discussion}\n"
        for name, (method, rows, discussion) in parts.items()
    }


def test_partners_may_share_data_and_method():
    assert leads(check(reports())) == only(PAIR)
    report = check(reports(), partners=[PAIR])
    assert leads(report) == set()
    assert METHOD in "".join(excerpts(report, pair_of(report, *PAIR), "s0000", "partners"))


@pytest.mark.parametrize("anonymise", [False, True])
def test_partners_may_not_share_their_discussion(anonymise):
    report = check(reports(same_discussion=True), partners=[PAIR], anonymise=anonymise)
    (lead,) = report.leads
    (counted,) = excerpts(report, lead, lead.a)
    assert longest_paragraph(polished()[next(iter(polished()))])[-60:-1] in counted
    assert "brass bob" not in counted


def test_a_heading_does_not_make_a_partners_discussion_a_method():
    texts = reports()
    discussion = texts["s0000"].split("Discussion\n\n")[1]
    texts["s0001"] = texts["s0001"].replace(METHOD, f"{METHOD}\n\n{discussion}")
    assert leads(check(texts, partners=[PAIR])) == only(PAIR)


def test_an_outsider_with_a_large_teams_table_is_a_lead():
    team = [f"s{n:04}" for n in range(4)]
    texts = reports(team)
    table = texts["s0000"][texts["s0000"].index("Results") : texts["s0000"].index("Discussion")]
    texts["outsider"] = table
    assert leads(check(texts, partners=[team])) == only(*(("outsider", member) for member in team))


@pytest.mark.parametrize("option", ["--partners", "--collaborators"])
def test_teams_come_from_a_file(tmp_path, option, capsys):
    essays = write(tmp_path / "in", {f"{name}.txt": text for name, text in reports().items()})
    (tmp_path / "teams, spring.csv").write_text("name,group\ns0000,A\ns0001,A\ns0002,B\n")
    command = ["check", str(essays), "--exact", "--out", str(tmp_path / "out"), option]
    assert main([*command, str(tmp_path / "teams, spring.csv")]) == 0
    assert "to look at" not in capsys.readouterr().out
    assert main([*command, str(tmp_path / "missing.csv")]) == 2
    assert "cannot be opened" in capsys.readouterr().err


@pytest.mark.parametrize("copied", [1, 2])
def test_a_copy_is_found_among_like_tables(copied):
    rng = Random(0)
    tables = {f"s{n:04}": [labs.leaves(rng), labs.leaves(rng)] for n in range(20)}
    tables["s0001"][:copied] = tables["s0000"][:copied]
    between = "\nWe then did the same for the leaves on the shaded side of the hedge.\n"
    assert leads(check({name: between.join(map(labs.written, two)) for name, two in tables.items()})) == only(PAIR)


def test_a_long_table_is_found():
    rng = Random(0)
    texts = {f"s{n:04}": labs.written([row for _ in range(12) for row in labs.leaves(rng)]) for n in range(12)}
    assert leads(check(texts | {"s0001": texts["s0000"]})) == only(PAIR)


@pytest.mark.parametrize("seed", [103, 106])
def test_constants_are_no_lead_though_they_lie_among_the_measurements(seed):
    assert leads(check(labs.lab_class(labs.theory, seed, 30))) == set()
