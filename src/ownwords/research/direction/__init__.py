"""Chong's chapter 7: telling an original from its rewrite by features of the text alone."""
