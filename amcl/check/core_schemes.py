"""The first names of the core's answers, which have moved to `subjects`."""

from .subjects.bls import bls_aggregate as bls_aggregate
from .subjects.bls import bls_aggregate_verify as bls_aggregate_verify
from .subjects.bls import bls_fast_aggregate_verify as bls_fast_aggregate_verify
from .subjects.bls import bls_public_key as bls_public_key
from .subjects.bls import bls_sign as bls_sign
from .subjects.bls import bls_verify as bls_verify
from .subjects.ec import ecdh as ecdh
from .subjects.ec import eddsa_public_key as eddsa_public_key
from .subjects.ec import eddsa_sign as eddsa_sign
from .subjects.ec import eddsa_verify as eddsa_verify
from .subjects.ecdsa import ecdsa_sign as ecdsa_sign
from .subjects.ecdsa import ecdsa_verify as ecdsa_verify
from .subjects.rsa import rsa_decrypt as rsa_decrypt
from .subjects.rsa import rsa_key as rsa_key
from .subjects.rsa import rsa_private as rsa_private
from .subjects.rsa import rsa_pss_verify as rsa_pss_verify
from .subjects.rsa import rsa_public as rsa_public
from .subjects.rsa import rsa_sign as rsa_sign
from .subjects.rsa import rsa_verify as rsa_verify
