"""The first names of the reference's answers, which have moved to `subjects`."""

from .subjects import bls, ec, ecdsa, rsa

bls_public_key = bls.reference_bls_public_key
bls_sign = bls.reference_bls_sign
bls_verify = bls.reference_bls_verify
bls_aggregate = bls.reference_bls_aggregate
bls_aggregate_verify = bls.reference_bls_aggregate_verify
bls_fast_aggregate_verify = bls.reference_bls_fast_aggregate_verify
ecdsa_sign = ecdsa.reference_ecdsa_sign
ecdsa_verify = ecdsa.reference_ecdsa_verify
ecdh = ec.reference_ecdh
eddsa_public_key = ec.reference_eddsa_public_key
eddsa_sign = ec.reference_eddsa_sign
eddsa_verify = ec.reference_eddsa_verify
rsa_public = rsa.reference_rsa_public
rsa_private = rsa.reference_rsa_private
rsa_sign = rsa.reference_rsa_sign
rsa_verify = rsa.reference_rsa_verify
rsa_pss_verify = rsa.reference_rsa_pss_verify
rsa_decrypt = rsa.reference_rsa_decrypt
