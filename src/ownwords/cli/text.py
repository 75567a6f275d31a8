"""`ownwords text`: print the text that a check would read from a file."""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a document in any format that a check reads")


def run(arguments: argparse.Namespace) -> None:
    import sys
    from pathlib import Path

    from ownwords.errors import OwnwordsError, UsageError
    from ownwords.readers import read

    path = Path(arguments.file)
    if not path.exists() or path.is_dir():
        raise UsageError(f"{path} is {'a folder' if path.is_dir() else 'not there'}. Give the path of one file.")
    document = read(path.name, path.read_bytes())
    if document.status == "unreadable":
        raise OwnwordsError(f"cannot read {path}. {document.reason}")
    # As bytes, since a text stream on Windows would change the line ends and so the offsets.
    sys.stdout.buffer.write(document.text.encode())
    sys.stdout.buffer.flush()
    if document.reason:
        print(f"\n{path}: {document.reason}", file=sys.stderr)
    if hows := dict.fromkeys(disguise.how for disguise in document.disguises):
        print(f"\n{path} has possible disguises: {', '.join(hows)}.", file=sys.stderr)
