"""The prover of Groth, "On the Size of Pairing-based Non-interactive Arguments" (2016).

The witness turns the matrices into three polynomials a, b and c, by their values on a domain of n
roots of unity. It satisfies the circuit if a b - c is 0 on the whole domain. The key holds
multiples of the generators by polynomials at a secret place, so each evaluation there is an MSM.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .._batches import thread_count
from .._progress import Progress
from ..errors import DecodeError, Error
from .domain import odd_root
from .proving_key import ProvingKey
from .r1cs import Scalars, Values, checked_witness, require_satisfied
from .verifier import Proof, require_type, verify

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from ..rng import Drbg


def prove(
    key: ProvingKey,
    witness: Values,
    rng: Drbg | None = None,
    threads: int = 1,
    executor: Executor | None = None,
) -> Proof:
    """Prove that the witness satisfies the key's circuit. The witness has the value of every wire,
    from wire 0.

    The proof is verified before it is returned. The multi-scalar multiplications run on `executor`,
    if there is one.

    The time taken and the memory touched depend on the witness, and an executor's workers see it.
    """
    require_type(key, ProvingKey, "key")
    E, vk, threads = key.curve, key.verifying_key, thread_count(threads)
    w = checked_witness(E, key.wires, witness)
    public, private = w[1 : 1 + key.public], w[1 + key.public :]
    # These two hide the witness, and make every proof different.
    r, s = E.Fr.random(rng=rng), E.Fr.random(rng=rng)

    with Progress("proving", 7) as progress:

        def msm(group: Any, points: Any, scalars: Scalars) -> Any:
            total = group.msm(points, scalars, threads=threads, executor=executor)
            progress.advance(group.field.degree)
            return total

        h = _gaps_on_coset(key, w, threads)
        progress.advance()
        A = vk.alpha + msm(E.G1, key.a_points, w) + r * key.delta_1
        B = vk.beta + msm(E.G2, key.b2_points, w) + s * vk.delta
        B_in_G1 = key.beta_1 + msm(E.G1, key.b1_points, w)
        C = msm(E.G1, key.c_points, private) + msm(E.G1, key.h_points, h) + s * A + r * B_in_G1

    return _checked(key, public, Proof(A, B, C))


def _gaps_on_coset(key: ProvingKey, w: Scalars, threads: int) -> Scalars:
    """The values of a b - c at the odd powers of a root of order 2 n.

    It has degree below 2 n and is 0 at the even powers, so these values determine it. The key's
    `h_points` are their Lagrange basis, which saves the division by x^n - 1 and a seventh NTT.
    """
    Fr, shift = key.curve.Fr, odd_root(key.curve, len(key.h_points))
    root = shift**2

    def on_coset(values: Scalars) -> Scalars:
        coefficients = Fr.ntt(values, inverse=True, root=root, threads=threads)
        return Fr.ntt(coefficients, root=root, coset=shift, threads=threads)

    a, b = key.a @ w, key.b @ w
    c = a * b  # which is C w if the witness is right, so a .zkey file leaves C out
    if key.c is not None:
        require_satisfied(c, key.c @ w)
    return on_coset(a) * on_coset(b) - on_coset(c)


def _checked(key: ProvingKey, public: Scalars, proof: Proof) -> Proof:
    """No proof leaves with a point outside its group, since that could reveal the witness."""
    E = key.curve
    try:
        # The key's points may have skipped the subgroup test, which these conversions make.
        E.G1(E.Point(proof.a)), E.G2(E.TwistPoint(proof.b)), E.G1(E.Point(proof.c))
    except DecodeError:
        raise Error(
            "the key has a point outside its group, which --check-key or check=True would find"
        ) from None
    if verify(key.verifying_key, public, proof):
        return proof
    if key.c is not None:
        raise Error("the witness satisfies the circuit, but the key is damaged or is another's")
    raise Error(
        "the witness is wrong for this key, or the key is damaged. A .zkey file cannot say which "
        "constraint fails: give the circuit too, with --r1cs or ProvingKey.load(path, system=...)"
    )
