"""Groth16's setup, by one party."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .._batches import thread_count
from .._progress import Progress
from .domain import odd_root
from .proving_key import ProvingKey, domain_size, padded_matrices
from .r1cs import R1CS, Scalars
from .verifier import VerifyingKey, require_type

if TYPE_CHECKING:
    from ..rng import Drbg

_POINTS_AT_ONCE = 1 << 14


def setup(system: R1CS, rng: Drbg | None = None, threads: int = 1) -> ProvingKey:
    """Make a proving key for the circuit, with secrets from `rng` or else from the operating
    system.

    It is for prototypes: whoever runs it could keep the trapdoor, and prove anything.
    """
    require_type(system, R1CS, "system")
    E, n, threads = system.curve, domain_size(system), thread_count(threads)
    Fr, P, Q, shift = E.Fr, E.G1.generator, E.G2.generator, odd_root(E, n)
    tau, alpha, beta, gamma, delta = (Fr.random(nonzero=True, rng=rng) for _ in range(5))

    def lagrange_at_tau(size: int, root: Any) -> Scalars:
        return Fr.ntt(Fr.powers(tau, size), inverse=True, root=root, threads=threads)

    # Each column of a matrix is a polynomial, by its values on the domain. These are all at tau.
    a, b, c = padded_matrices(system)
    basis = lagrange_at_tau(n, shift**2)
    u, v, w = (matrix.transpose() @ basis for matrix in (a, b, c))
    combined, private = beta * u + alpha * v + w, system.public + 1
    odd_basis = lagrange_at_tau(2 * n, shift)[1::2]

    with Progress("making the key", 4 * system.wires + n) as progress:

        def times(point: Any, scalars: Scalars) -> Any:
            parts = []
            for at in range(0, len(scalars), _POINTS_AT_ONCE):
                parts.append(point.batch_mul(scalars[at : at + _POINTS_AT_ONCE], threads))
                progress.advance(len(parts[-1]))
            return type(point).concat(parts)

        inputs = times(P, combined[:private] / gamma)
        return ProvingKey(
            VerifyingKey(alpha * P, beta * Q, gamma * Q, delta * Q, inputs),
            a=a,
            b=b,
            c=c,
            beta_1=beta * P,
            delta_1=delta * P,
            a_points=times(P, u),
            b1_points=times(P, v),
            b2_points=times(Q, v),
            c_points=times(P, combined[private:] / delta),
            h_points=times(P, odd_basis / delta),
        )
