"""Blackboard: `Assignment_login_attempt_2025-03-03-09-41-41_Essay.docx`, beside a receipt that ends in `.txt`.

The receipt has the student's name, any typed answer, and a list of the files. Its wording follows the teacher's
language, as does the word "attempt".
"""

import html
import re
from functools import partial

from ownwords.intake.entry import Entry, Owner, as_plain_text, as_web_page, printable
from ownwords.readers.plain import decode

MARK = r"-\d\d-\d\d-\d\d-\d\d-\d\d"
_NAME = r"(?P<who>[^_]*_.+?)_(?P<word>[^_]+)_(?P<day>\d{4}-\d\d-\d\d)-(?P<time>\d\d-\d\d-\d\d)(?P<rest>\.txt|_.+)"
_FIRST_LINE = r"[^:：\n]{1,20}[:：] *(?P<name>[^\n]{1,200}?)(?: \((?P<login>[^()\n]+)\))? *\n"
_LABEL = r"\n\n[^:：<\n]{1,40}[:：] *\n"
_NO_ANSWER = "There is no student submission text"
_LONGEST_NOTICE = 120  # characters
_LONGEST_REMARK = 240  # such as "Sorry that this is late"


def claim(entries: list[Entry]) -> None:
    found = [(entry, match) for entry in entries if (match := re.fullmatch(_NAME, entry.name))]
    by_path = {entry.path: entry for entry in entries}
    people: dict[str, Owner] = {}
    for entry, match in found:
        receipt = _text(entry) if match["rest"] == ".txt" else ""
        if (line := re.match(_FIRST_LINE, receipt)) and re.search(_LABEL, receipt):
            people[match["who"]] = _person(match["who"], line["name"], line["login"])
            _keep_only_the_answer(entry, receipt)
            # Blackboard gives a file with an awkward name a random one, which only the receipt ties to the student.
            for name in re.findall(r"(?m)^\t[^:：\n]+[:：] *(.+)$", receipt)[1::2]:
                if listed := by_path.get(f"{entry.parent}/{printable(name)}".lstrip("/")):
                    listed.owner = people[match["who"]]._replace(submitted=_time(match))
    for entry, match in found:
        if person := people.get(match["who"]):
            entry.owner = person._replace(submitted=_time(match))
        elif match["word"] == "attempt":
            entry.owner = _person(match["who"], match["who"].rpartition("_")[2], None)._replace(submitted=_time(match))


def _text(entry: Entry) -> str:
    return re.sub(r"\r\n?", "\n", decode(entry.peek()))


def _person(who: str, name: str, login: str | None) -> Owner:
    if login and who.endswith(login):
        return Owner(f"blackboard:{login}", name, (name,), (f"blackboard:{login}",))
    return Owner(f"blackboard:{who}", name, (name,))  # a group, or a student without a receipt


def _time(match: re.Match[str]) -> str:
    return f"{match['day']}T{match['time'].replace('-', ':')}"


def _keep_only_the_answer(entry: Entry, receipt: str) -> None:
    """The answer is in the first section or, where a student pasted it into the wrong box, in the comments."""
    label, answer, comments = _sections(receipt)
    if "Submission Field" in label:
        answered = bool(answer) and not answer.startswith(_NO_ANSWER)
    else:
        answered = _is_marked_up(answer) or len(answer) >= _LONGEST_NOTICE  # the same notice, translated
    texts = [answer] * answered + [comments] * (len(comments) > _LONGEST_REMARK)
    entry.bookkeeping = not texts
    if any(map(_is_marked_up, texts)):
        entry.fetch = partial(as_web_page, "".join(f"<div>{_as_markup(text)}</div>" for text in texts))
    else:
        entry.fetch = partial(as_plain_text, "\n\n".join(texts))


def _sections(receipt: str) -> tuple[str, str, str]:
    """The answer's label, the answer and the comments. A student's text may have lines that look like labels."""
    first, *later = re.finditer(_LABEL, receipt)
    if not later:
        return first[0], receipt[first.end() :].strip(), ""
    comments = ([label for label in later if label[0].strip() == "Comments:"][-1:] or later[-2:])[0]
    end = len(receipt) if comments is later[-1] else later[-1].start()
    return first[0], receipt[first.end() : comments.start()].strip(), receipt[comments.end() : end].strip()


def _is_marked_up(text: str) -> bool:
    return re.search(r"</\w+>|<br", text) is not None


def _as_markup(text: str) -> str:
    return text if _is_marked_up(text) else html.escape(text).replace("\n", "<br>")
