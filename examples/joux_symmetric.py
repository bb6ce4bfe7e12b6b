"""Joux's key exchange of 2000 on a symmetric pairing, where each party sends one point.

    python examples/joux_symmetric.py

ss512 gives about 80 bits of security. joux.py is the same exchange on a curve of today.
"""

from amcl.curves import ss512 as E

e, P = E.pairing, E.G1.generator

if __name__ == "__main__":
    a, b, c = (E.Fr.random(nonzero=True) for _ in range(3))
    A, B, C = a * P, b * P, c * P
    keys = {e(B, C) ** a, e(A, C) ** b, e(A, B) ** c}
    print(f"three parties, {len(keys)} key")
    print(f"it is e(P, P)^abc: {keys == {e(P, P) ** (a * b * c)}}")
