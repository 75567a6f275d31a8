"""ILIAS: `Assignment/Submissions/Family_Given_login_423248/Essay.docx`, inside `Team 12/` for group work."""

import re
from collections import defaultdict

from ownwords.intake.entry import Entry, Owner

MARK = r"_\d+/"
_PATH = (
    r"(?P<root>(?:[^/]*/)*?)(?:(?P<team>Team[ _]\d+)/)?"
    r"(?!to_|from_)(?P<name>[^/_]+_[^/]+)_(?P<login>[^/_]{2,})_(?P<user>\d+)/"  # "to_" and "from_" hold peer feedback
)


def claim(entries: list[Entry]) -> None:
    roots = defaultdict(list)
    for entry in entries:
        if match := re.match(_PATH, entry.path):
            roots[match["root"]].append((entry, match))
    for root, found in roots.items():
        people = {match[0]: match for _, match in found}
        if not _is_a_class(root, list(people.values())):
            continue
        submissions = defaultdict(list)
        for _, person in sorted(people.items()):
            submissions[_key(person)].append(person)
        for entry, match in found:
            members = submissions[_key(match)]
            names = tuple(_name(member["name"]) for member in members)
            users = tuple(f"ilias:{member['user']}" for member in members)
            entry.owner = Owner(_key(match), match["team"] or names[0], names, users)


def _is_a_class(root: str, people: list[re.Match[str]]) -> bool:
    """A teacher's own `English_Period_One_2025/` has the same shape, and grouping by it would hide copying."""
    fewest = 2 if re.search(r"(?:Abgaben|Submissions)[^/]*/$", root) else 3  # that folder's name is translated
    return (
        len({person["user"] for person in people}) == len(people) >= fewest
        and 2 * len({person["login"] for person in people}) > len(people)
        and 2 * len({person["name"].partition("_")[0] for person in people}) > len(people)
        and not all(re.fullmatch(r"20\d\d|\d\d?", person["user"]) for person in people)
    )


def _key(person: re.Match[str]) -> str:
    return f"ilias:{person['team'] or person['user']}"


def _name(folder: str) -> str:
    """With more than two words, nothing says where the family name ends."""
    words = folder.split("_")
    return " ".join(reversed(words) if len(words) == 2 else words)
