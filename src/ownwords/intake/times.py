"""Submission times, as exports and tables write them."""

import re
from datetime import datetime


def iso_time(text: str) -> str | None:
    """ISO 8601, or None for a time that is missing or could be read two ways, as 3/4/2025 can."""
    from dateutil import parser

    if not 0 < len(text) < 60:
        return None
    # Brightspace drops or replaces the colon in "9:30 AM".
    text = re.sub(r"(?<=\d{4} )(\d{1,2})[_.h]?(\d\d)(?=\s*(?:[AaPp]\.?[Mm]\.?)?$)", r"\1:\2", " ".join(text.split()))
    # dateutil reads "GMT+1" the POSIX way, as an hour behind. Names such as "CST" stand for several zones.
    text = re.sub(r"\b(?:GMT|UTC)(?=[+-])", "", text)
    text = re.sub(r" (?!UTC|GMT)[A-Z]{3,5}$", "", text)
    # Reading it twice, with other assumptions, shows whether anything was left to guess.
    day_first = not re.match(r"\d{4}\D", text)
    try:
        one = parser.parse(text, default=datetime(2000, 1, 1))
        other = parser.parse(text, default=datetime(2000, 3, 3), dayfirst=day_first)
        return one.isoformat(timespec="seconds") if one == other else None
    except (ValueError, ArithmeticError):
        return None
