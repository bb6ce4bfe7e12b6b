"""The equation and the group law of each form of curve."""
