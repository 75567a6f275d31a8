"""Union-find."""

from collections.abc import Hashable


class Components:
    def __init__(self) -> None:
        self._parent: dict[Hashable, Hashable] = {}

    def root(self, item: Hashable) -> Hashable:
        while (parent := self._parent.setdefault(item, item)) != item:
            self._parent[item] = self._parent[parent]
            item = parent
        return item

    def link(self, one: Hashable, other: Hashable) -> bool:
        """False if they were linked already."""
        one, other = self.root(one), self.root(other)
        self._parent[other] = one
        return one != other
