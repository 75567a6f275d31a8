"""`python -m ownwords`."""

import sys

from ownwords.cli import main

if __name__ == "__main__":
    sys.exit(main())
