"""`ownwords authorship`: compare new essays with each student's earlier writing."""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("new", metavar="NEW", help="the essays in question: one folder per student, or a learning platform's export")
    add("--known", required=True, metavar="KNOWN", help="earlier work that is their own: one folder per student")
    add("--assignment", action="append", default=[], metavar="FILE", help="text that everyone was given; never counts")
    add("--out", default="ownwords-report", metavar="DIR", help="where the report goes (default: %(default)s)")
    add("--deep", action="store_true", help='also compare syntax; slow, and needs the "deep" extra')
    add("--pipeline", metavar="NAME", help="the spaCy pipeline to parse with; implies --deep")
    add("--method", choices=("contrast", "van-halteren"), default="contrast", help="default: %(default)s")


def run(arguments: argparse.Namespace) -> None:
    from pathlib import Path

    from ownwords.api.authorship import verify_authorship
    from ownwords.report.summary import summary

    report = verify_authorship(
        arguments.new,
        known=arguments.known,
        assignment=arguments.assignment,
        method=arguments.method,
        deep=arguments.deep,
        pipeline=arguments.pipeline,
        out=arguments.out,
    )
    print(f"{summary(report)}\nReport: {Path(arguments.out).expanduser() / 'report.html'}")
