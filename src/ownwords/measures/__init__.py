"""The similarity measures of Chong's thesis."""
