"""`ownwords compare`."""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("a", metavar="A", help="the file in question")
    add("b", metavar="B", help="the file that it may come from")
    add("--json", action="store_true", help="print JSON")
    add("--deep", action="store_true", help="add the measures that need a tagger and a parser")
    add("--exact", action="store_true", help="match on words alone: no neural model, no download")
    add("--model", metavar="NAME|FOLDER", help="another sentence-transformers model")
    add("--levels-model", metavar="FILE", help='take the level from a model that "ownwords train" wrote')
    add("--direction-model", metavar="FILE", help="also show what a trained model of direction says")


def run(arguments: argparse.Namespace) -> None:
    from pathlib import Path

    from ownwords.api.compare import compare

    result = compare(
        Path(arguments.a),
        Path(arguments.b),
        deep=arguments.deep,
        exact=arguments.exact,
        model=arguments.model,
        levels_model=arguments.levels_model,
        direction_model=arguments.direction_model,
    )
    print(result.to_json() if arguments.json else result)
