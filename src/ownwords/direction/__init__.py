"""Who copied from whom."""

from ownwords.direction.leads import a_is_source, with_sources

__all__ = ["a_is_source", "with_sources"]
