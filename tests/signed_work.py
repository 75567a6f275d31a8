"""Classes whose students sign their work in many ways, drawn from a seed."""

from random import Random
from typing import NamedTuple

# fmt: off
GIVEN = [
    "Imogen", "Tariq", "Chloé", "Osric", "Nandini", "Kofi", "Marisol", "Dmitri", "Saoirse", "Yusuf", "Kate", "Lucas",
    "Anneke", "Bao", "Thaddeus", "Priya", "Jelani", "Ingrid", "Mateo", "Wren", "Zofia", "Hamish", "Leilani", "Daniel",
]
FAMILY = [
    "Tarrow", "Pellam", "Okonkwo", "Vasquez", "Brightwater", "McAllister", "Szabó", "Nakagawa", "Lindqvist", "Abara",
    "Fenwick", "Oyelaran", "Castellano", "Dubois", "Haverkamp", "Rahimi", "Kowalczyk", "Thorne", "Achebe", "Villanueva",
    "Petrakis", "Ashdown", "Moreau", "Quillfeather",
]
NUMBERS = [
    "########", "#### ####", "B##-###-###", "s######", "##/####/##", "###.###.###", "## ### ##", "X#####Y", "######-#"
]
HEADS = [
    "", "{family}, {given}\n{number}\n\n", "{lower}\nMarch 3\n\n", "{upper} - {number}\n", "{family} 1\n{given}\n\n",
    "Name\t{given} {family}\nCandidate\t{number}\n\n", "{given} {family} {number} Period Two ",
    "# {given} {family}\n\n", "What should we do about the road, and why? An essay.\n\n{lower}\n{number}\n\n",
    "Why the town should think again before it closes the road\n{given} {family} ({number})\n\n",
    "An essay on the road, written for the civics class by {given} {family}\n\n",
    "A Letter\n\nCivics\n\nPeriod 2\n\nMarch 3\n\nFinal draft\n\nBy\n\n{given} {family}\n{number}\n\n",
    "Étudiante : {given} {family} | n° {number}\n\n", "My name is {given} and my student number is {number}. ",
]
MIDDLES = ["", "", "{family} 2\n\n", "{given} {family} {number}\n\n", "{number}\n\n", "Page 2 of 3 {family}\n\n"]
FEET = [
    "", "\n\nSincerely,\n{given}", " Sincerely, {given}", "\n\nThank you for all of your time, {given} {family}.",
    "\n-{given}", "\n\nYours,\n{given} {family}\n{number}", " From {lower}", "\n{lower}",
    " - {given} {family}, {number}", " sincerely,{lower}",
    "\n\nSigned {given} {family}, student no {number}, on the third of March in the year 2026.",
    "\n\nBest wishes, {given}\n\nP.S. I would be glad to come and speak about all of this in person.",
    "\n\n{given} {family}\n\nWorks Cited\n\nHalloran, P. (2019). Roads and towns. Ashgrove Press.\n\n{family} 3",
]
PATHS = [
    "{joined}_{user}_96{user}_Letter.txt", "{given} {family}_{user}_assignsubmission_file/{family} final.txt",
    "{given} {family} - Letter.txt", "{family}, {given} - s{user}/Revision 1 - On time/letter.txt", "{user}.txt",
    "{given}{family}.txt",
]
# fmt: on


class Signed(NamedTuple):
    path: str
    text: str
    secrets: list[str]


def signed_class(seed, essays):
    """Each essay under a name and a number of its own, laid out as one export or folder."""
    draw = Random(seed)
    path = PATHS[seed % len(PATHS)]
    people = zip(draw.sample(GIVEN, len(essays)), draw.sample(FAMILY, len(essays)), essays, strict=True)
    return [_signed(draw, path, *person) for person in people]


def _signed(draw, path, given, family, essay):
    number = "".join(draw.choice("123456789") if sign == "#" else sign for sign in draw.choice(NUMBERS))
    name, user = f"{given} {family}", str(draw.randrange(410_001, 499_999))
    forms = {"lower": name.lower(), "upper": name.upper(), "joined": f"{family}{given}".lower()}
    fields = {"given": given, "family": family, "number": number, "user": user, **forms}
    head, middle, foot = (draw.choice(layouts).format(**fields) for layouts in (HEADS, MIDDLES, FEET))
    text = head + essay.strip().replace("\n\n", f"\n\n{middle}", 1) + foot
    return Signed(path.format(**fields), text, [given, family, forms["joined"], number, user])
