"""The table of curves: published values only, each with its source."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class PairingParams:
    """What a curve of embedding degree 12 adds. A pair (c0, c1) stands for c0 + c1*i.

    The seed x gives p and r through the family's polynomials. G2 lies on the twist
    y^2 = x^3 + b/xi (type D) or y^2 = x^3 + b*xi (type M), which has g2_cofactor * r points.
    """

    family: Literal["BN", "BLS12"]
    x: int
    xi: tuple[int, int]
    twist: Literal["D", "M"]
    g2_cofactor: int
    g2_generator: tuple[tuple[int, int], tuple[int, int]]


@dataclass(frozen=True)
class CurveParams:
    """A curve mod p with cofactor * r points, and a generator of prime order r.

    The form "weierstrass" is y^2 = x^3 + a*x + b. The security level is an estimate.
    """

    name: str
    aliases: tuple[str, ...]
    form: str
    p: int
    a: int
    b: int
    r: int
    cofactor: int
    generator: tuple[int, int]
    security_bits: int
    source: str
    pairing: PairingParams | None


_TOY_SOURCE = "the family's polynomials at a small seed; for teaching and exhaustive tests"

_TABLE = (
    CurveParams(
        name="bls12_381",
        aliases=("BLS12381", "BLS12-381"),
        form="weierstrass",
        p=0x1A0111EA397FE69A4B1BA7B6434BACD764774B84F38512BF6730D2A0F6B0F6241EABFFFEB153FFFFB9FEFFFFFFFFAAAB,
        a=0,
        b=4,
        r=0x73EDA753299D7D483339D80809A1D80553BDA402FFFE5BFEFFFFFFFF00000001,
        cofactor=0x396C8C005555E1568C00AAAB0000AAAB,
        generator=(
            0x17F1D3A73197D7942695638C4FA9AC0FC3688C4F9774B905A14E3A3F171BAC586C55E83FF97A1AEFFB3AF00ADB22C6BB,
            0x8B3F481E3AAA0F1A09E30ED741D8AE4FCF5E095D5D00AF600DB18CB2C04B3EDD03CC744A2888AE40CAA232946C5E7E1,
        ),
        security_bits=126,
        source="IRTF CFRG, Pairing-Friendly Curves (draft-irtf-cfrg-pairing-friendly-curves)",
        pairing=PairingParams(
            family="BLS12",
            x=-0xD201000000010000,
            xi=(1, 1),
            twist="M",
            g2_cofactor=0x5D543A95414E7F1091D50792876A202CD91DE4547085ABAA68A205B2E5A7DDFA628F1CB4D9E82EF21537E293A6691AE1616EC6E786F0C70CF1C38E31C7238E5,
            g2_generator=(
                (
                    0x24AA2B2F08F0A91260805272DC51051C6E47AD4FA403B02B4510B647AE3D1770BAC0326A805BBEFD48056C8C121BDB8,
                    0x13E02B6052719F607DACD3A088274F65596BD0D09920B61AB5DA61BBDC7F5049334CF11213945D57E5AC7D055D042B7E,
                ),
                (
                    0xCE5D527727D6E118CC9CDC6DA2E351AADFD9BAA8CBDD3A76D429A695160D12C923AC9CC3BACA289E193548608B82801,
                    0x606C4A02EA734CC32ACD2B02BC28B99CB3E287E85A763AF267492AB572E99AB3F370D275CEC1DA1AAA9075FF05F79BE,
                ),
            ),
        ),
    ),
    CurveParams(
        name="alt_bn128",
        aliases=("bn128", "BN_SNARK1", "bn254_snarks"),
        form="weierstrass",
        p=0x30644E72E131A029B85045B68181585D97816A916871CA8D3C208C16D87CFD47,
        a=0,
        b=3,
        r=0x30644E72E131A029B85045B68181585D2833E84879B9709143E1F593F0000001,
        cofactor=1,
        generator=(1, 2),
        security_bits=100,
        source="Ethereum, EIP-196 and EIP-197",
        pairing=PairingParams(
            family="BN",
            x=0x44E992B44A6909F1,
            xi=(9, 1),
            twist="D",
            g2_cofactor=0x30644E72E131A029B85045B68181585E06CEECDA572A2489345F2299C0F9FA8D,
            g2_generator=(
                (
                    0x1800DEEF121F1E76426A00665E5C4479674322D4F75EDADD46DEBD5CD992F6ED,
                    0x198E9393920D483A7260BFB731FB5D25F1AA493335A9E71297E485B7AEF312C2,
                ),
                (
                    0x12C85EA5DB8C6DEB4AAB71808DCB408FE3D1E7690C43D37B4CE6CC0166FA7DAA,
                    0x90689D0585FF075EC9E99AD690C3395BC4B313370B38EF355ACDADCD122975B,
                ),
            ),
        ),
    ),
    CurveParams(
        name="bn254n",
        aliases=("Fp254BNb", "bn254_nogami"),
        form="weierstrass",
        p=0x2523648240000001BA344D80000000086121000000000013A700000000000013,
        a=0,
        b=2,
        r=0x2523648240000001BA344D8000000007FF9F800000000010A10000000000000D,
        cofactor=1,
        generator=(0x2523648240000001BA344D80000000086121000000000013A700000000000012, 1),
        security_bits=100,
        source="MIRACL Core, commit a42b391, c/rom_curve_BN254.c",
        pairing=PairingParams(
            family="BN",
            x=-0x4080000000000001,
            xi=(1, 1),
            twist="D",
            g2_cofactor=0x2523648240000001BA344D8000000008C2A2800000000016AD00000000000019,
            g2_generator=(
                (
                    0x61A10BB519EB62FEB8D8C7E8C61EDB6A4648BBB4898BF0D91EE4224C803FB2B,
                    0x516AAF9BA737833310AA78C5982AA5B1F4D746BAE3784B70D8C34C1E7D54CF3,
                ),
                (
                    0x21897A06BAF93439A90E096698C822329BD0AE6BDBE09BD19F0E07891CD2B9A,
                    0xEBB2B0E7C8B15268F6D4456F5F38D37B09006FFD739C9578A2D1AEC6B3ACE9B,
                ),
            ),
        ),
    ),
    CurveParams(
        name="toy_bn19",
        aliases=(),
        form="weierstrass",
        p=19,
        a=0,
        b=2,
        r=13,
        cofactor=1,
        generator=(4, 3),
        security_bits=0,
        source=_TOY_SOURCE,
        pairing=PairingParams(
            family="BN",
            x=-1,
            xi=(1, 1),
            twist="D",
            g2_cofactor=25,
            g2_generator=((18, 7), (0, 9)),
        ),
    ),
    CurveParams(
        name="toy_bn103",
        aliases=(),
        form="weierstrass",
        p=103,
        a=0,
        b=5,
        r=97,
        cofactor=1,
        generator=(2, 42),
        security_bits=0,
        source=_TOY_SOURCE,
        pairing=PairingParams(
            family="BN",
            x=1,
            xi=(2, 1),
            twist="D",
            g2_cofactor=109,
            g2_generator=((42, 98), (88, 47)),
        ),
    ),
    CurveParams(
        name="toy_bls727",
        aliases=(),
        form="weierstrass",
        p=727,
        a=0,
        b=7,
        r=241,
        cofactor=3,
        generator=(45, 411),
        security_bits=0,
        source=_TOY_SOURCE,
        pairing=PairingParams(
            family="BLS12",
            x=4,
            xi=(2, 1),
            twist="D",
            g2_cofactor=2197,
            g2_generator=((263, 601), (379, 391)),
        ),
    ),
    CurveParams(
        name="toy_bls7207",
        aliases=(),
        form="weierstrass",
        p=7207,
        a=0,
        b=1,
        r=601,
        cofactor=12,
        generator=(2587, 5706),
        security_bits=0,
        source=_TOY_SOURCE,
        pairing=PairingParams(
            family="BLS12",
            x=-5,
            xi=(3, 1),
            twist="M",
            g2_cofactor=86437,
            g2_generator=((3070, 5304), (2241, 1063)),
        ),
    ),
)

CURVES: dict[str, CurveParams] = {params.name: params for params in _TABLE}
