"""From features to one score for each pair of submissions, by the values in calibration.json."""
