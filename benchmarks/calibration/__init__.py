"""The checks that the calibration is fitted on, their table of features, and the fit."""
