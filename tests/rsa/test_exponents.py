"""A private key from n, e and d."""

import pickle
from itertools import count
from math import gcd, lcm

import pytest

import amcl
import amcl_reference
from amcl._native import rsa_factors
from amcl._native.rsa import RsaKey
from amcl.rng import Drbg
from amcl.rsa import PrivateKey
from amcl_reference.schemes import rsa as plain
from rsa_samples import M521, M607, M1279, M2203, PRIMES

P, Q = PRIMES[1024]
N, D = P * Q, plain.private_exponent(P, Q, 65537)


@pytest.mark.parametrize("bits", PRIMES)
def test_every_shape_of_key(bits):
    q, p = sorted(PRIMES[bits])
    d = plain.private_exponent(p, q, 65537)
    key = PrivateKey.from_exponents(p * q, 65537, d)
    assert (key.p, key.q, key.e, key.d) == (p, q, 65537, d)


@pytest.mark.parametrize("e", [23, 2**255 + 95, pow(2**64 + 13, -1, (M521 - 1) * (M607 - 1))])
def test_any_exponent_and_a_d_that_is_not_the_least(e):
    d = plain.private_exponent(M521, M607, e) + lcm(M521 - 1, M607 - 1)
    key = PrivateKey.from_exponents(M521 * M607, e, d)
    for each in (key, pickle.loads(pickle.dumps(key)), amcl.keys.load(key.to_pem())):
        assert (each.p, each.q, each.d) == (M607, M521, d)


def test_the_reference_finds_the_same_primes():
    made = PrivateKey.generate(rng=Drbg(b"seed"))
    key = PrivateKey.from_exponents(made.n, made.e, made.d)
    assert (key.p, key.q) == plain.primes(made.n, made.e, made.d)
    assert {key.p, key.q} == {made.p, made.q}
    assert plain.primes(3233, 17, 413) == (61, 53)
    with pytest.raises(amcl_reference.Error, match="not those of a usual key"):
        plain.primes(made.n, made.e, made.d + 2)


def test_a_draw_that_tells_nothing_is_followed_by_another(monkeypatch):
    draws = [0, N - 2, P - 1]  # for 1, -1 and a prime
    monkeypatch.setattr(rsa_factors.os, "urandom", lambda size: draws.pop(0).to_bytes(size, "big"))
    assert rsa_factors.find_factor(N, 65537, D) == P
    assert not draws


def suiting(n, order):
    """An e and a d that are right for a group of this order."""
    e = next(e for e in count(65537, 2) if gcd(e, order) == 1)
    return n, e, pow(e, -1, order)


HOSTILE = {
    "a wrong d": ((N, 65537, D + 2), "d is not an inverse"),
    "an even d": ((N, 65537, D + 1), "d is not an inverse"),
    "d is 1": ((N, 65537, 1), "d is not an inverse"),
    "d for one prime": ((N, 65537, D % (P - 1)), "d is not an inverse"),
    "d for half the order": (suiting(M1279, M1279 // 2), "d is not an inverse|two different"),
    "a prime": (suiting(M2203, M2203 - 1), "not a product of two different primes"),
    "a square": (suiting(M607**2, M607 * (M607 - 1)), "not a product of two different primes"),
    "a cube": (suiting(M521**3, M521**2 * (M521 - 1)), "not a product of two different primes"),
    "three primes": (suiting(N * M521, lcm(P - 1, Q - 1, M521 - 1)), "two different|not prime"),
    "the longest numbers": ((2**8192 - 1, 2**8192 - 3, 2**8192 - 5), "d is not an inverse"),
}
OUT_OF_RANGE = {
    "d is 0": ((N, 65537, 0), "from 1 to n - 1"),
    "a negative d": ((N, 65537, -D), "from 1 to n - 1"),
    "a huge d": ((N, 65537, 2**10**7), "from 1 to n - 1"),
    "a huge n": ((2**10**7 + 1, 65537, D), "limit is 8,192 bits"),
    "a huge e": ((N, 2**10**7 + 1, D), "limit is 8,192 bits"),
    "e is 1": ((N, 1, 1), "e must be odd, and at least 3"),
    "an even n": ((N + 1, 65537, D), "modulus must be odd"),
}


@pytest.mark.parametrize("name", HOSTILE | OUT_OF_RANGE)
def test_bad_numbers_are_refused_after_few_powers(name, monkeypatch):
    (numbers, cause), powers, power = (HOSTILE | OUT_OF_RANGE)[name], [], RsaKey.power_vartime

    def counted(*arguments):
        powers.append(arguments)
        assert len(powers) <= (9 if name in HOSTILE else 0)
        return power(*arguments)

    monkeypatch.setattr(rsa_factors.os, "urandom", Drbg(b"draws").generate)
    monkeypatch.setattr(RsaKey, "power_vartime", counted)
    with pytest.raises(amcl.DecodeError, match=cause):
        PrivateKey.from_exponents(*numbers)
