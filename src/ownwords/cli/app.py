"""`ownwords app`."""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", nargs="?", metavar="FOLDER", help='for your courses (default: "~/ownwords courses"), or of a report')
    add("--port", type=int, default=0, metavar="N", help="listen on this port (default: any free one)")
    add("--no-browser", action="store_true", help="only print the address")


def run(arguments: argparse.Namespace) -> None:
    from ownwords.app.launch import serve

    serve(arguments.folder, arguments.port, open_browser=not arguments.no_browser)
