"""Fields, groups and pairings. `amcl.curve` is the way in; these modules hold the types."""
