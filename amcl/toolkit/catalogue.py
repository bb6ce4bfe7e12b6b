"""Which curves the package ships, and what the Python algebra is told of a curve."""

from amcl_reference.hashing.suites import suite_of
from amcl_reference.params import CURVES, CurveParams, PairingParams

from ..algebra.specification import CurveSpec, HashSuite, PairingSpec, SymmetricSpec
from .moduli import modulus_type
from .scheme_constants import groups_of

ON_DEMAND = ("bls383", "bn454", "bls455", "bn254t", "bn254t2")
BUILT_IN = tuple(name for name in CURVES if name not in ON_DEMAND and not name.startswith("toy_"))
ON_VECTORS = ("alt_bn128", "bls12_377", "bls12_381")
WITH_TABLES = (
    *ON_VECTORS,
    "brainpoolp256r1",
    "ed25519",
    "p256",
    "p384",
    "ristretto255",
    "secp256k1",
)


def description(params: CurveParams) -> CurveSpec:
    g1_suite, *g2_suites = (
        HashSuite(suite.name(True).removesuffix("RO_"), suite.hash, suite.security_bits)
        for suite in map(suite_of, groups_of(params).values())
    )
    pairing: PairingSpec | SymmetricSpec | None = SymmetricSpec() if params.pairing else None
    if isinstance(given := params.pairing, PairingParams):
        pairing = PairingSpec(
            given.family, given.x, given.g2_cofactor, given.g2_generator, *g2_suites
        )
    return CurveSpec(
        name=params.name,
        aliases=params.aliases,
        is_built_in=params.name in BUILT_IN and params == CURVES[params.name],
        form=params.form,
        p=params.p,
        a=params.a,
        b=params.b,
        r=params.r,
        cofactor=params.cofactor,
        generator=params.generator,
        security_bits=params.security_bits,
        modulus_type=modulus_type(params.p),
        is_complete=params.is_complete,
        suite=g1_suite,
        pairing=pairing,
    )
