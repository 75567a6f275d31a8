"""What a teacher receives: a page, JSON, spreadsheets and a few lines for the terminal."""

from ownwords.report.page import pair_html
from ownwords.report.result import Report

__all__ = ["Report", "pair_html"]
