"""`ownwords check`."""

import argparse
import os


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("submissions", nargs="+", metavar="SUBMISSIONS", help="files, folders, zips, or a table of typed answers")
    add("--assignment", action="append", default=[], metavar="FILE", help="text that everyone was given; never counts")
    add("--sources", action="append", default=[], metavar="PATH", help="readings; use without credit counts")
    add("--archive", metavar="DIR", help="earlier years' work, kept by `ownwords archive add`")
    add("--out", default="ownwords-report", metavar="DIR", help="where the report goes (default: %(default)s)")
    add("--exact", action="store_true", help="match on words alone: no neural model, no download")
    add("--anonymise", action="store_true", help="replace names in every output; the key goes beside --out")
    add("--scheduler", metavar="ADDRESS", help="do the work on this Dask cluster, whose workers will see the essays")
    add("--model", metavar="NAME|FOLDER", help="another sentence-transformers model")
    add("--open", action="store_true", help="open the report in a browser")
    add("--per-folder", action="store_true", help="each folder is one student's")
    add("--leave-out", action="append", default=[], metavar="PATTERN", help='skip submitted paths, as in "*draft*"')
    add("--text-column", metavar="NAME", help="the column of a table that holds the answers")
    add(
        "--collaborators",
        action="append",
        default=[],
        metavar='"A, B"',
        help="a team that may share everything, or a file of teams",
    )
    add(
        "--partners",
        action="append",
        default=[],
        metavar='"A, B"',
        help="the same, for those who may share only data and method",
    )


def run(arguments: argparse.Namespace) -> None:
    from pathlib import Path

    from ownwords.api.check import check
    from ownwords.report.summary import summary

    report = check(
        arguments.submissions,
        assignment=arguments.assignment,
        sources=arguments.sources,
        archive=arguments.archive,
        out=arguments.out,
        exact=arguments.exact,
        anonymise=arguments.anonymise,
        scheduler=arguments.scheduler,
        model=arguments.model,
        per_folder=arguments.per_folder,
        text_column=arguments.text_column,
        leave_out=arguments.leave_out,
        collaborators=[_team(given) for given in arguments.collaborators],
        partners=[_team(given) for given in arguments.partners],
    )
    page = Path(arguments.out).expanduser() / "report.html"
    print(f"{summary(report)}\nReport: {page}")
    if arguments.anonymise:
        from ownwords.report.anonymise import key_path

        print(f"Key to the pseudonyms (do not pass it on): {key_path(arguments.out)}")
    if arguments.open:
        import webbrowser

        webbrowser.open(page.resolve().as_uri())


def _team(given: str) -> list[str] | str:
    """The names of a team, or the path of a file of teams."""
    names = [name.strip() for name in given.split(";" if ";" in given else ",") if name.strip()]
    is_file = os.path.isfile(os.path.expanduser(given))
    return given if is_file or (len(names) == 1 and os.path.splitext(given)[1]) else names
