"""The downloads of learning-management systems, known by how their files are named.

Each module has `MARK`, a quick test on all the paths at once, and `claim`, which gives owners to the files that
fit its layout and marks its bookkeeping. A file that fits no layout stays a submission of its own.
"""

import re

from ownwords.intake.entry import Entry
from ownwords.intake.exports import blackboard, brightspace, canvas, gradescope, ilias, moodle, sakai, schoology, teams

# Folder layouts come first, because a student may give a file any name. Canvas's names say the least.
_LAYOUTS = (gradescope, moodle, brightspace, schoology, sakai, teams, ilias, blackboard, canvas)
_LONGEST_PATH = 1000  # no system writes a longer one, and the patterns would be slow on it


def recognise(entries: list[Entry]) -> None:
    entries = [entry for entry in entries if len(entry.path) <= _LONGEST_PATH]
    paths = "\n".join([entry.path for entry in entries])
    for layout in _LAYOUTS:
        if re.search(layout.MARK, paths):
            layout.claim([entry for entry in entries if not (entry.owner or entry.bookkeeping)])
