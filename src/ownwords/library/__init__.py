"""Offline libraries such as Wikipedia, in Kiwix's ZIM files: which of their articles to compare with a class."""

from ownwords.library.lookup import Lookup, describe, look_up

__all__ = ["Lookup", "describe", "look_up"]
