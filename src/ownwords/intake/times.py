"""Submission times, as exports and tables write them."""

import re


def iso_time(text: str) -> str | None:
    """ISO 8601, or None for a time that is missing or could be read two ways, as 3/4/2025 can."""
    from dateutil import parser

    if not re.search(r"(?:19|20)\d\d", text) or len(text) > 60:
        return None
    # Brightspace drops the colon from "9:30 AM".
    text = re.sub(r"(?<=\d{4} )(\d{1,2})(\d\d)(?=\s*(?:[AaPp]\.?[Mm]\.?)?$)", r"\1:\2", text.strip())
    # dateutil reads "GMT+1" the POSIX way, as an hour behind. Names such as "CST" stand for several zones.
    text = re.sub(r"\b(?:GMT|UTC)(?=[+-])", "", text)
    text = re.sub(r" (?!UTC|GMT)[A-Z]{3,5}$", "", text)
    try:
        if re.match(r"\d{4}\D", text):
            return parser.parse(text).isoformat(timespec="seconds")
        readings = {parser.parse(text, dayfirst=first).isoformat(timespec="seconds") for first in (False, True)}
    except (ValueError, OverflowError):
        return None
    return readings.pop() if len(readings) == 1 else None
