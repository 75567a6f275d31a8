"""Whether a new essay is written like its student's earlier work."""

from ownwords.authorship.verification import verify

__all__ = ["verify"]
