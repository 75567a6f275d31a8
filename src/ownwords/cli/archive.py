"""`ownwords archive`."""

import argparse

_MOST_LISTED = 20


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    def action(name: str, purpose: str, job: object) -> argparse.ArgumentParser:
        chosen = actions.add_parser(name, help=purpose, description=f"{purpose.capitalize()}.")
        chosen.add_argument("archive", metavar="DIR", help="the archive's folder")
        chosen.set_defaults(job=job)
        return chosen

    add = action("add", "store a class's work, starting the archive if need be", _add)
    add.add_argument("submissions", nargs="+", metavar="SUBMISSIONS", help="files, folders, zips, or a table")
    add.add_argument("--label", metavar="TEXT", help='such as "History 2026" (default: today\'s date)')
    add.add_argument("--per-folder", action="store_true", help="each folder is one student's")
    add.add_argument("--text-column", metavar="NAME", help="the column of a table that holds the answers")
    add.add_argument("--leave-out", action="append", default=[], metavar="PATTERN", help='skip paths, as in "*draft*"')
    listing = action("list", "show what the archive holds", _list)
    listing.add_argument("--students", action="store_true", help="a line for each text: student, ids and path")
    which = action("remove", "erase a student's work, or a label's", _remove).add_mutually_exclusive_group(
        required=True
    )
    which.add_argument("--student", metavar="NAME", help="a name, a user id, or a path as `list --students` shows it")
    which.add_argument("--label", metavar="TEXT")
    rebuild = action("rebuild", "make the indexes again, and encode what the model has not", _rebuild)
    for encodes in (add, rebuild):
        encodes.add_argument("--exact", action="store_true", help="words alone: no neural model, no download")
        encodes.add_argument("--model", metavar="NAME|FOLDER", help="another sentence-transformers model")
        encodes.add_argument("--scheduler", metavar="ADDRESS", help="do the work on this Dask cluster")


def run(arguments: argparse.Namespace) -> None:
    from ownwords.intake.entry import printable

    print("\n".join(map(printable, arguments.job(arguments))))


def _add(arguments: argparse.Namespace) -> list[str]:
    from ownwords.api.archive import add

    options = ("label", "exact", "model", "per_folder", "text_column", "leave_out", "scheduler")
    result = add(arguments.archive, arguments.submissions, **{name: getattr(arguments, name) for name in options})
    lines = [f'Added {_texts(result.added)} as "{result.label}".' if result.added else "Nothing was added."]
    if result.already_there:
        lines.append(f"Already in the archive: {_texts(result.already_there)}.")
    if result.left_out:
        lines += ["Left out:", *_some([f"{path}: {reason}" for path, reason in result.left_out.items()])]
    return lines + result.notes


def _list(arguments: argparse.Namespace) -> list[str]:
    from ownwords.api.archive import contents, labels
    from ownwords.archive.students import described

    if arguments.students:
        return [described(document) for document in contents(arguments.archive)] or ["The archive is empty."]
    return [
        f"{label}: {_texts(texts)}, {words:,} words" + (f" ({exact:,} added with --exact)" if exact else "")
        for label, texts, words, exact in labels(arguments.archive)
    ] or ["The archive is empty."]


def _remove(arguments: argparse.Namespace) -> list[str]:
    from ownwords.api.archive import remove
    from ownwords.archive.students import described

    gone = remove(arguments.archive, student=arguments.student, label=arguments.label)
    return [f"Erased {_texts(len(gone))}.", *(_some([described(one) for one in gone]) if arguments.student else [])]


def _rebuild(arguments: argparse.Namespace) -> list[str]:
    from ownwords.api.archive import rebuild

    encoded = rebuild(arguments.archive, exact=arguments.exact, model=arguments.model, scheduler=arguments.scheduler)
    return ["Made the indexes again" + (f", and encoded {_texts(encoded)}." if encoded else ".")]


def _some(lines: list[str]) -> list[str]:
    more = [f"... and {len(lines) - _MOST_LISTED:,} more"] if len(lines) > _MOST_LISTED else []
    return [f"  {line}" for line in lines[:_MOST_LISTED] + more]


def _texts(count: int) -> str:
    return f"{count:,} text{'s' * (count != 1)}"
