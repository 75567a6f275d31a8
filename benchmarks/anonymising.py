"""Sign real essays in generated ways, and count what anonymising leaves named and what else it hides.

    python benchmarks/anonymising.py ESSAYS... [--classes N]

Each ESSAYS is a folder of texts. The layouts are those of the tests.
"""

import argparse
import random
import re
import sys
import tempfile
from pathlib import Path

from ownwords.intake import load
from ownwords.report.anonymise import anonymise

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from signed_work import GIVEN, signed_class
from trees import write


def pattern(secret):
    return re.compile(rf"(?<![^\W_]){re.escape(secret)}(?![^\W_])", re.IGNORECASE)


def trial(seed, essays):
    """How many names and numbers there are, and those that are left, each with its surroundings."""
    essays = random.Random(seed).sample(essays, min(len(GIVEN), len(essays)))
    students = signed_class(seed, essays)
    with tempfile.TemporaryDirectory() as folder:
        documents = load(write(Path(folder, "essays"), {one.path: one.text for one in students}))
    hidden = "\n".join(f"{one.path} {one.names} {one.text}" for one in anonymise(documents)[0])
    # A word that an essay had before it was signed is no sign of its student.
    secrets = [secret for one in students for secret in one.secrets if not pattern(secret).search("\n".join(essays))]
    found = [match for secret in secrets if (match := pattern(secret).search(hidden))]
    left = [hidden[max(0, match.start() - 40) : match.end() + 30] for match in found]
    return len(secrets), left


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("essays", nargs="+")
    parser.add_argument("--classes", type=int, default=12)
    parser.add_argument("--first-seed", type=int, default=0)
    arguments = parser.parse_args()
    for folder in arguments.essays:
        documents = load(folder)
        essays = [one.text for one in documents if one.text]
        results = [trial(arguments.first_seed + seed, essays) for seed in range(arguments.classes)]
        left = [place for _, places in results for place in places]
        print(*map(repr, left), sep="\n", end="\n" * bool(left))
        words = sum(len(essay.split()) for essay in essays)
        gone = words - sum(len(re.findall(r"[^\s█]+", one.text)) for one in anonymise(documents)[0])
        print(
            f"{folder}: {len(left)} of {sum(count for count, _ in results):,} names and numbers left; "
            f"{gone / words:.2%} of the unsigned essays' words hidden"
        )


if __name__ == "__main__":
    main()
