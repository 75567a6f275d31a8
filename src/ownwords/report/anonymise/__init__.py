"""Takes the names out of documents before anything analyses, caches or reports them."""

from ownwords.report.anonymise.documents import anonymise
from ownwords.report.anonymise.key import KeyRow, key_path, write_key

__all__ = ["KeyRow", "anonymise", "key_path", "write_key"]
