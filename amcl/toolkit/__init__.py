"""Turns a curve's published parameters into the constants of the C core."""
