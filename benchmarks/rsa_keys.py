"""RSA beside cryptography's. Run alone, it also compares block sizes and windows."""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

from cryptography.hazmat.primitives.asymmetric import padding
from cryptography.hazmat.primitives.asymmetric import rsa as their_rsa
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import load_der_private_key
from timing import Case, case, duration, interleaved_minima, verdict

from amcl import rsa
from amcl._native import rsa as native
from amcl._native.library import OtherBuild
from amcl.toolkit.rsa_builds import compile_rsa

SIZES, TARGET_SIZE, TARGET = (2048, 3072, 4096), 2048, 3.5
GENERATED_KEYS = 20
MSG = bytes(range(32))


def our_cases(key: rsa.PrivateKey) -> dict[str, Case]:
    signature = key.sign(MSG, "pkcs1v15")
    return {
        "sign": case("f()", f=partial(key.sign, MSG, "pkcs1v15")),
        "verify": case("f()", f=partial(key.public_key.verify, MSG, signature, "pkcs1v15")),
    }


def their_cases(key: rsa.PrivateKey) -> dict[str, Case]:
    theirs, options = load_der_private_key(key.to_der(), None), (padding.PKCS1v15(), SHA256())
    assert isinstance(theirs, their_rsa.RSAPrivateKey)
    signature = theirs.sign(MSG, *options)
    return {
        "sign": case("f()", f=partial(theirs.sign, MSG, *options)),
        "verify": case("f()", f=partial(theirs.public_key().verify, signature, MSG, *options)),
    }


def seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def report(rounds: int) -> bool:
    """A search for primes has no best time, so generation is a mean."""
    all_met = True
    for bits in SIZES:
        key = rsa.PrivateKey.generate(bits)
        sides = our_cases(key), their_cases(key)
        cases = {(row, side): each for side in (0, 1) for row, each in sides[side].items()}
        times = interleaved_minima(cases, rounds, slow_rounds=10)
        makers = (
            partial(rsa.PrivateKey.generate, bits),
            partial(their_rsa.generate_private_key, 65537, bits),
        )
        turns = [[seconds(make) for make in makers] for _ in range(GENERATED_KEYS)]
        for side in (0, 1):
            times["generate", side] = statistics.mean(turn[side] for turn in turns)
        for row in ("sign", "verify", "generate"):
            ratio, note = times[row, 0] / times[row, 1], ""
            if bits == TARGET_SIZE and row != "generate":
                all_met &= ratio <= TARGET
                note = f"  target {TARGET}: {verdict(ratio <= TARGET)}"
            label = f"RSA-{bits} {row}"
            print(f"{label:<24}{duration(times[row, 0]):>9}   {ratio:<6.3g} of cryptography{note}")
    return all_met


def compare_builds(rounds: int) -> None:
    keys, shipped = [rsa.PrivateKey.generate(bits) for bits in SIZES], native.core
    cases = {("peer", key.bits): their_cases(key)["sign"] for key in keys}
    builds = {
        f"M = {m}, window {w}": (m, w)
        for m, w in [(256, 4), (512, 4), (1024, 4), (1024, 5), (1024, 1)]
    }
    for name, (m, window) in builds.items():
        native.core = OtherBuild(compile_rsa(RSA_BLOCK_BITS=m, RSA_WINDOW_BITS=window))
        for key in keys:
            cases[name, key.bits] = our_cases(rsa.PrivateKey.from_numbers(key.p, key.q))["sign"]
    native.core = shipped
    times = interleaved_minima(cases, rounds, slow_rounds=30)
    print("Signing, as a multiple of cryptography's time, at", *SIZES, "bits")
    for name in builds:
        print(f"{name:<24}", *(f"{times[name, bits] / times['peer', bits]:6.2f}" for bits in SIZES))


if __name__ == "__main__":
    met = report(rounds=200)
    compare_builds(rounds=100)
    sys.exit(not met)
