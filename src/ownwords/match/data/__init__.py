"""Lab data: the same measurements in two reports."""
