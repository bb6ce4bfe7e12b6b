"""The layer's hashing, encodings, BLS and ECDSA against py_ecc's."""

from importlib import import_module

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from two_py_eccs import OURS, assert_same, assert_same_error, assert_same_outcome, each

import amcl

E = amcl.curve("bls12_381")
MAPS = "optimized_bls12_381.optimized_swu optimized_bls12_381 bls.hash_to_curve"
CODECS = "bls.point_compression bls.g2_primitives optimized_bls12_381"
SUITES = "bls.ciphersuites"
ECDSA = "secp256k1.secp256k1"
few = settings(max_examples=max(2, settings().max_examples // 4))
residues = st.integers(0, E.p - 1)


@given(a=st.binary(), b=st.binary(max_size=255), n=st.integers(0, 300))
@example(a=b"", b=b"", n=0)
def test_hashes(a, b, n):
    expression = """hkdf_extract(a, b), hkdf_expand(a, b, n), xor(a, b), os2ip(a), sha256(a),
        i2osp(n, 2), expand_message_xmd(a, b, n, sha512)"""
    assert_same("bls.hash", f"({expression})", a=a, b=b, n=n)
    fields = "hash_to_field_FQ(a, n % 3, b, sha256), hash_to_field_FQ2(a, n % 3, b, sha512)"
    assert_same("bls.hash_to_curve", fields, a=a, b=b, n=n)


def test_hashes_refuse_the_same():
    for expression in each("""
        hkdf_expand(b'', b'', 8161); expand_message_xmd(b'', bytes(256), 1, sha512); i2osp(256, 1)
        expand_message_xmd(b'', b'', 16321, sha512); expand_message_xmd('', b'', 1, sha512)
    """):
        assert_same_error("bls.hash", expression)


@few
@given(a=residues, c=residues)
@example(a=0, c=0)
@example(a=0, c=1)
def test_each_step_of_the_maps(a, c):
    expression = """(optimized_swu_G1(t), iso_map_G1(*optimized_swu_G1(t)), optimized_swu_G2(u),
        iso_map_G2(*optimized_swu_G2(u)), sqrt_division_FQ(t, FQ(c)), sqrt_division_FQ2(u, b2),
        normalize(clear_cofactor_G1(map_to_curve_G1(t))), normalize(map_to_curve_G2(u)))"""
    assert_same(MAPS, expression, "t, u = FQ(a), FQ2([a, c])", a=a, c=c)


@pytest.mark.parametrize("arguments", ["b'a', b'tag', sha256", "b'', b'', sha512"])
def test_hash_to_curve(arguments):
    assert_same(MAPS, f"[normalize(f({arguments})) for f in (hash_to_G1, hash_to_G2)]")


def test_clear_cofactor_of_the_twist():
    assert_same(MAPS, "normalize(clear_cofactor_G2(map_to_curve_G2(b2)))")


def check_decoding(z1, z2):
    for expression in (
        "(P := decompress_G1(z1)), G1_to_pubkey(double(P))",
        "(Q := decompress_G2((z1, z2))), G2_to_signature(double(Q))",
        "get_flags(z1), is_point_at_infinity(z1), is_point_at_infinity(z1, z2)",
    ):
        assert_same_outcome(CODECS, expression, z1=z1, z2=z2)


@given(flags=st.sampled_from([4, 5]), x1=residues, x0=residues)
def test_compressed_points(flags, x1, x0):
    check_decoding(flags << 381 | x1, x0)


@pytest.mark.parametrize("flags", [*range(8), 12])
def test_edges_of_compressed_points(flags):
    for x1, x0 in (0, 0), (0, 1), (0, 2), (0, -1), (4, 0), (E.p, 0), (1, E.p):
        check_decoding(flags << 381 | x1, x0)


def test_square_roots_and_subgroups():
    roots = "[modular_squareroot_in_FQ2(FQ2(c)) for c in ([0, 0], [4, 0], [-4, 0], [3, 4], [1, 1])]"
    assert_same(CODECS, roots)
    points = "G1, Z1, Z2, decompress_G1(2**383 + 4), decompress_G2((2**383, 2)), (b, b, b)"
    assert_same(CODECS, f"[subgroup_check(P) for P in ({points})]")
    assert_same_error(CODECS, "compress_G2((b2, b2, b2))")


@pytest.mark.parametrize("suite", ["G2Basic", "G2MessageAugmentation", "G2ProofOfPossession"])
def test_a_suite_signs_the_same_and_verifies_only_that(suite):
    signed = "(k := S.KeyGen(b'seed', b'info')), S.SkToPk(k), S.SkToPk(3), S.Sign(k, b'a')"
    assert_same(SUITES, signed, f"S = {suite}")
    S = getattr(import_module(f"{OURS}.bls"), suite)
    keys, signatures = [S.SkToPk(5), S.SkToPk(66)], [S.Sign(5, b"a"), S.Sign(66, b"b")]
    assert S.Verify(keys[0], b"a", signatures[0]) is True
    assert S.Verify(keys[0], b"b", signatures[0]) is False
    assert S.Verify(keys[1], b"a", signatures[0]) is False
    assert S.AggregateVerify(keys, [b"a", b"b"], S.Aggregate(signatures)) is True
    assert S.AggregateVerify(keys, [b"b", b"a"], S.Aggregate(signatures)) is False


def test_a_point_of_small_order_added_to_a_key_or_a_signature_is_refused():
    S = import_module(f"{OURS}.bls").G2Basic
    key, signature = S.SkToPk(5), S.Sign(5, b"a")
    bad_key, bad_signature = (
        bytes(curve.from_bytes(data) + E.r * curve.map_to_curve(1))
        for curve, data in ((E.Point, key), (E.TwistPoint, signature))
    )
    assert not S.Verify(bad_key, b"a", signature)
    assert not S.Verify(key, b"a", bad_signature)


def test_a_subclass_of_a_suite():
    setup = """
class Other(G2ProofOfPossession):
    DST, POP_TAG, xmd_hash_function = b"other", b"", sha512
class Strict(G2Basic):
    KeyValidate = staticmethod(lambda PK: False)
"""
    assert_same(SUITES, "Other.KeyGen(b''), Other.Sign(2, b''), Other.PopProve(2)", setup)
    ours = import_module(f"{OURS}.bls").G2Basic
    values = {"key": ours.SkToPk(2), "signature": ours.Sign(2, b"")}
    assert_same(SUITES, "Strict.Verify(key, b'', signature)", setup, **values)


def test_bad_input_to_a_suite():
    setup = "S, Aug = G2ProofOfPossession, G2MessageAugmentation"
    values = {
        "key": bytes(E.G1.generator),
        "sig": bytes(E.G2.generator),
        "z1": bytes(E.G1.identity),
        "z2": bytes(E.G2.identity),
        "outside": (2**383 + 4).to_bytes(48, "big"),
    }
    for expression in each("""
        [S.KeyValidate(k) for k in (b'', z1, outside, b'a' + key, bytearray(key))]
        S.Verify(None, b'', sig); S.Verify(key, '', sig); S.Verify(key, b'', bytearray(sig))
        S.Verify(key, b'', bytes(96)); G2Basic.Verify(z1, b'', z2); S.PopVerify(None, sig)
        G2Basic.Verify(outside, b'', sig); S._CoreVerify(key, b'', sig, bytes(256))
        S.FastAggregateVerify([], b'', z2); S.FastAggregateVerify([key, z1], b'', sig)
        S.FastAggregateVerify([key, S.SkToPk(curve_order - 1)], b'', z2); S.Aggregate([z2, sig])
        S.AggregateVerify([], [], z2); S.AggregateVerify([key], [b'', b'a'], sig)
        Aug.AggregateVerify([key], [], sig); G2Basic.AggregateVerify([key] * 2, [b''] * 2, sig)
        S._AggregatePKs([outside, key, z1])
    """):
        assert_same(SUITES, expression, setup, **values)
    for expression in each("""
        S.SkToPk(0); S.SkToPk(curve_order); S.SkToPk('a'); S.Sign(0, b''); S.Sign(1, bytearray(1))
        Aug.Sign(1, ''); S.KeyGen(''); S.KeyValidate(None); S.Aggregate([]); S.Aggregate([key])
        S.Aggregate([bytes(96)]); S._AggregatePKs([]); S.PopProve(0)
        S._CoreSign(1, b'', bytes(256))
    """):
        assert_same_error(SUITES, expression, setup, **values)


def test_a_suite_raises_the_error_of_eth_utils():
    with pytest.raises(import_module("eth_utils").ValidationError):
        import_module(f"{OURS}.bls").G2Basic.SkToPk(0)


@given(digest=st.binary(max_size=40), key=st.binary(min_size=1, max_size=33).filter(any))
def test_ecdsa(digest, key):
    expression = "privtopub(key), (s := ecdsa_raw_sign(digest, key)), ecdsa_raw_recover(digest, s)"
    assert_same(ECDSA, expression, digest=digest, key=key)


def test_edges_of_secp256k1():
    for expression in each("""
        [multiply(a, n) for a in (G, (0, 0), (2, 3)) for n in (0, 1, 15, 16, -1, N, N + 17)]
        [add(G, a) for a in (G, (0, 0), (Gx, P - Gy), (2, 3))]; multiply([Gx + P, Gy], 99)
        multiply(G, 100.0)
        [jacobian_multiply(a, n) for a in ((2, 3, 5), (2, 0, 5)) for n in (0, 1, 6, N + 1, -1)]
        jacobian_add((2, 3, 5), (7, 11, 13)); jacobian_add((2, 3, 5), (2, -3, 5)); inv(0, 7)
        jacobian_double((2, 0, 5)); from_jacobian((1, 1, 0)); bytes_to_int('ab'); privtopub(b'')
        [ecdsa_raw_recover(b'a', vrs) for vrs in ((27, 1, 1), (28, 1, N + 1), (27, P + 1, 1))]
        ecdsa_raw_recover(b'\\1', (27, Gx, 1)); ecdsa_raw_recover(b'', (28, Gx, 1))
    """):
        assert_same(ECDSA, expression)
    for vrs in (29, 1, 1), (27, 5, 1), (27, 0, 1), (27, 1, 0):
        assert_same_error(ECDSA, f"ecdsa_raw_recover(b'a', {vrs})")
