"""Which curves the package ships, and what the Python algebra is told of a curve."""

from dataclasses import asdict
from typing import Any

from amcl_reference.hashing.suites import suite_of
from amcl_reference.params import CURVES, CurveParams

from .moduli import modulus_type
from .scheme_constants import groups_of

ON_DEMAND = ("bls383", "bn454", "bls455", "bn254t", "bn254t2")
BUILT_IN = tuple(name for name in CURVES if name not in ON_DEMAND and not name.startswith("toy_"))
ON_VECTORS = ("alt_bn128", "bls12_381")
X86_BACKENDS = ("avx2", "avx512")
PLAIN_BACKENDS = ("plain_2", "plain_4", "plain_8")
WITH_TABLES = ("alt_bn128", "bls12_381", "brainpoolp256r1", "ed25519", "p256", "p384", "secp256k1")


def description(params: CurveParams) -> dict[str, Any]:
    spec = asdict(params)
    del spec["source"]
    spec |= {"modulus_type": modulus_type(params.p), "is_complete": params.is_complete}
    suites = map(suite_of, groups_of(params).values())
    spec["suites"] = [(s.name(True).removesuffix("RO_"), s.hash, s.security_bits) for s in suites]
    return spec
