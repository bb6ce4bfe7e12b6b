"""Cases for Fp, Fr, Fp2 and Fp12."""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from typing import Any

from ..target import Target
from ..wire import FIELDS
from .family import RANDOM, Family, drawn, listed
from .limbs import WIDTHS, Limbs


def element(F: Any, coefficient: Callable[[], int]) -> Any:
    return F.from_coeffs([coefficient() for _ in range(F.degree)])


def uniform(rng: Random, F: Any) -> Any:
    return element(F, lambda: rng.randrange(F.modulus))


def _special_numbers(p: int) -> list[int]:
    return [0, 1, -1, 2, -2, p // 2, p // 2 + 1, 1 << p.bit_length() - 1]


def special_values(F: Any) -> list[Any]:
    values = [F(n) for n in _special_numbers(F.modulus)]
    if F.degree > 1:
        values += [F.from_coeffs(int(i == j) for i in range(F.degree)) for j in range(1, F.degree)]
        values.append(F.from_coeffs([-1] * F.degree))
    return values


def sparse(rng: Random, F: Any) -> Any:
    """In a subfield, one term from 0 or 1, or with coefficients that are 0, equal or opposite."""
    a = rng.randrange(F.modulus)
    if F.degree == 12 and rng.randrange(3) == 0:
        term = F.from_coeffs(a * (i == a % 12) for i in range(12))
        return term + rng.choice((0, 1, 1, -1))
    if F.degree == 12 and rng.randrange(2):
        # The places in `coeffs` of Fp, Fp2, Fp4 and Fp6.
        places = rng.choice(((0,), (0, 1), (0, 1, 2, 3), (0, 1, 6, 7, 8, 9)))
        return F.from_coeffs(rng.randrange(F.modulus) * (i in places) for i in range(12))
    return element(F, lambda: rng.choice((0, 0, a, -a, 1, rng.randrange(F.modulus))))


def _giving(name: str, a: Any, result: Any) -> list[Any]:
    """Arguments that give this result, of which the first is `a` where there are two."""
    if name == "inv":
        return [result and result.inverse()]
    if name == "sqrt":
        return [result * result]
    if name == "frobenius":
        return [result.frobenius(-1)]
    return [a, {"add": result - a, "sub": a - result}[name] if name != "mul" else result / (a or 1)]


def _on_limbs(F: Any, name: str, arity: int, montgomery: bool) -> Iterator[Family]:
    rounds = {1: 20, 2: 4, 12: 1}[F.degree] if arity == 2 else 1
    form = " in Montgomery form" if montgomery else ""

    def family(label: str, share: int, make: Callable[[Limbs], Any]) -> Family:
        return Family(
            label + form, share, lambda rng, k: make(Limbs(rng, F.modulus, k, montgomery))
        )

    def carrying(limbs: Limbs) -> list[Any]:
        a = limbs.rng.choice((uniform(limbs.rng, F), element(F, limbs.patterned)))
        return _giving(name, a, element(F, limbs.rng.choice((limbs.patterned, limbs.unreduced))))

    def landing(limbs: Limbs) -> list[Any]:
        return _giving(name, uniform(limbs.rng, F), element(F, limbs.near_an_end))

    def squaring(limbs: Limbs) -> list[Any]:
        results = (F(limbs.rng.choice((limbs.patterned, limbs.short))()) for _ in range(100))
        return [next((each for each in results if each.is_square()), F(1)).sqrt()] * 2

    share = rounds * len(WIDTHS)
    yield family("limb patterns", share, lambda L: [element(F, L.patterned) for _ in range(arity)])
    yield family("carries across limbs", share, carrying)
    yield family("results near 0 and p", share // 3, landing)
    yield family("short numbers", share // 4, lambda L: [element(F, L.short) for _ in range(arity)])
    yield family(
        "short results", share // 4, lambda L: _giving(name, uniform(L.rng, F), element(F, L.short))
    )
    if name == "mul":
        # Many libraries notice equal factors, and square.
        yield family(
            "squares of limb patterns", share // 2, lambda L: [element(F, L.patterned)] * 2
        )
    if name == "mul" and F.degree == 1:
        yield family("squares that carry", share // 4, squaring)
        yield family("squares of large limbs", share // 2, lambda L: [F(L.with_large_limbs())] * 2)
    if montgomery and name == "mul" and F.degree == 1:
        yield family("patterned quotients", share // 3, Limbs.with_patterned_quotient)


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    kind, _, name = op.partition(".")
    if kind not in FIELDS or name in ("ntt", "intt"):
        return
    F = getattr(target.core, FIELDS[kind])
    arity = 2 if name in ("add", "sub", "mul") else 1
    special = list(product(special_values(F), repeat=arity))
    yield listed("special values", special, lambda rng, args: args)
    yield from _on_limbs(F, name, arity, montgomery=False)
    yield from _on_limbs(F, name, arity, montgomery=True)
    if arity == 2:
        yield drawn("equal arguments", 20, lambda rng: [uniform(rng, F)] * 2)
    if F.degree > 1:
        yield drawn("sparse elements", 100, lambda rng: [sparse(rng, F) for _ in range(arity)])
    if name == "sqrt":
        yield drawn("squares of a small order", 40, lambda rng: [_of_even_order(rng, F)])
    yield drawn(RANDOM, 100 * arity, lambda rng: [uniform(rng, F) for _ in range(arity)])


def _of_even_order(rng: Random, F: Any) -> Any:
    """Its order is a power of 2, which takes Tonelli and Shanks's loop to each of its depths."""
    order = F.modulus**F.degree - 1
    twos = order & -order
    return uniform(rng, F) ** (order // twos << rng.randrange(twos.bit_length()))
