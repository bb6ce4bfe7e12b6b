"""Hashing to fields and to curves, as in RFC 9380."""
