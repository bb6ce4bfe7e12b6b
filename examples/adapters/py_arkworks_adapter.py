"""py_arkworks_bls12381.

amcl check --curve bls12_381 -- python examples/adapters/py_arkworks_adapter.py
"""

from typing import Any

from py_arkworks_bls12381 import GT, G1Point, G2Point, Scalar

import amcl.check


def scalar(k: int) -> Any:
    return Scalar.from_be_bytes_mod_order(k.to_bytes(32, "big"))


def pack(value: Any) -> bytes:
    return value.to_bytes(48, "big") if isinstance(value, int) else b"".join(map(pack, value))


def unpack(data: bytes, order: Any = "big") -> list[int]:
    return [int.from_bytes(data[at : at + 48], order) for at in range(0, len(data), 48)]


def read(group: Any, P: Any) -> Any:
    return group.from_xy_bytes_be(pack(P)) if P else group.identity()


def write(P: Any) -> Any:
    if type(P).identity() == P:
        return None
    numbers = unpack(bytes(P.to_xy_bytes_be()))
    return numbers if len(numbers) == 2 else [numbers[:2], numbers[2:]]


def group_operations(G: Any, map_to_curve: Any) -> dict[str, Any]:
    return {
        "add": lambda P, Q: write(read(G, P) + read(G, Q)),
        "mul": lambda P, k: write(read(G, P) * scalar(k)),
        "lincomb": lambda P, a, Q, b: write(read(G, P) * scalar(a) + read(G, Q) * scalar(b)),
        "msm": lambda Ps, ks: write(
            G.multiexp_unchecked([read(G, P) for P in Ps], [*map(scalar, ks)])
        ),
        "encode": lambda P: bytes(read(G, P).to_compressed_bytes()),
        "decode": lambda data: write(G.from_compressed_bytes(data)),
        "hash": lambda msg, dst: write(G.hash_to_curve(msg, dst)),
        "map": lambda u: write(map_to_curve(pack(u))),
    }


class Adapter:
    """Each method is named for an operation. A ValueError or ZeroDivisionError is a rejection."""

    def __init__(self) -> None:
        g1 = group_operations(G1Point, G1Point.map_from_fp_be)
        g2 = group_operations(G2Point, G2Point.map_from_fp2_be)
        for name in g1:
            vars(self).update({f"g1_{name}": g1[name], f"g2_{name}": g2[name]})

    def fr_add(self, a: int, b: int) -> int:
        return int(scalar(a) + scalar(b))

    def fr_sub(self, a: int, b: int) -> int:
        return int(scalar(a) - scalar(b))

    def fr_mul(self, a: int, b: int) -> int:
        return int(scalar(a) * scalar(b))

    def fr_inv(self, a: int) -> int:
        return int(scalar(a).inverse())

    def pairing(self, P: Any, Q: Any) -> list[int]:
        return unpack(bytes.fromhex(str(GT.pairing(read(G1Point, P), read(G2Point, Q)))), "little")

    def pairing_check(self, pairs: list[Any]) -> Any:
        firsts, seconds = [read(G1Point, P) for P, _ in pairs], [read(G2Point, Q) for _, Q in pairs]
        return GT.pairing_check(firsts, seconds)


if __name__ == "__main__":
    amcl.check.serve({"bls12_381": Adapter()})
