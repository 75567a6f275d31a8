"""Blackboard: `Assignment_login_attempt_2025-03-03-09-41-41_Essay.docx`, beside a receipt that ends in `.txt`."""

import re

from ownwords.intake.entry import Entry, Owner

MARK = r"-\d\d-\d\d-\d\d-\d\d-\d\d"
_NAME = r"(?P<who>.+?)_attempt_(?P<day>\d{4}-\d\d-\d\d)-(?P<time>\d\d-\d\d-\d\d)(?P<rest>\.txt|_.+)"


def claim(entries: list[Entry]) -> None:
    for entry in entries:
        if match := re.fullmatch(_NAME, entry.name):
            name = match["who"].rpartition("_")[2]
            entry.owner = Owner(match["who"], name, (name,))
            entry.bookkeeping = match["rest"] == ".txt"
