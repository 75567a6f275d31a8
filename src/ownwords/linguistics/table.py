"""The lexical tables in `tables/`, which `benchmarks/derive_tables.py` writes."""

import gzip
from bisect import bisect_left
from functools import cache
from importlib.resources import files


@cache
def lines(table: str) -> list[str]:
    """A table's lines: fields between tabs, sorted."""
    packed = files("ownwords.linguistics").joinpath("tables", f"{table}.tsv.gz").read_bytes()
    return gzip.decompress(packed).decode().splitlines()


def look_up(table: str, key: str) -> list[list[str]]:
    """The other fields of each line whose first field is `key`. Bisecting loads faster than building a dict."""
    rows = lines(table)
    start = bisect_left(rows, key + "\t")
    return [row.split("\t")[1:] for row in rows[start : bisect_left(rows, key + "\n", start)]]
