"""Finding what texts share, by their words and by their meaning. Nothing here knows what makes a lead."""
