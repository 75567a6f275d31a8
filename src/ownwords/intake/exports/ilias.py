"""ILIAS: `Assignment/Submissions/Family_Given_login_423248/Essay.docx`, the middle folder in the teacher's language."""

import re

from ownwords.intake.entry import Entry, Owner

MARK = r"_\d+/"
_PATH = r"/(?:Abgaben|Submissions)/(?P<family>[^/_]+)_(?P<given>[^/]+)_(?P<login>[^/_]+)_(?P<user>\d+)/"


def claim(entries: list[Entry]) -> None:
    for entry in entries:
        if match := re.search(_PATH, entry.path):
            user, name = f"ilias:{match['user']}", f"{match['given']} {match['family']}".replace("_", " ")
            entry.owner = Owner(user, name, (name,), (user,))
