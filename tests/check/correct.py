"""A right adapter for any curve. As a program, it serves the curves that its arguments name."""

import operator
import sys
from functools import cache, partial

import amcl
from amcl.check.operations import Answer, operations
from amcl.check.subjects import algebra
from amcl.check.target import Target
from amcl.check.wire import load, plain

ON_ANY_CURVE = ("rsa", "sha2", "sha3", "hmac", "hkdf", "aes_gcm", "expand_message")


@cache
def _beyond_algebra(name, format, **options):
    target = Target.of(name, format, **options)
    left_out = {op.name for op in algebra.operations(target)}
    return {n.replace(".", "_"): op for n, op in operations(target).items() if n not in left_out}


class Correct:
    def __init__(self, name="bls12_381", format=None, convention="milagro", **options):
        self.name, self.format, self.convention, self.options = name, format, convention, options

    def __getattr__(self, method):
        if method.startswith("_"):
            raise AttributeError(method)
        E = amcl.curve(self.name)
        if op := _beyond_algebra(self.name, self.format, **self.options).get(method):
            takes, function = op.takes, partial(op.compute, E)
        else:
            takes, function = self._algebra(E, method)

        def call(*args):
            values = [load(E, *each) for each in zip(takes, args, strict=True)] if takes else args
            result = function(*values)
            if isinstance(result, Answer) and not result.results:
                raise ValueError
            return plain(result.results[-1] if isinstance(result, Answer) else result)

        return call

    def _algebra(self, E, method):
        kind, _, name = method.partition("_")
        G = E.G2 if kind == "g2" else E.G
        whole = getattr(E, "TwistPoint" if kind == "g2" else "Point", None)
        scaled = "scalar" if kind in ("g1", "g2") else kind
        table = {
            "pairing": (["g1", "g2"], lambda P, Q: E.pairing(P, Q, self.convention)),
            "pairing_check": (["pair*"], lambda pairs: E.pairing_check(pairs)),
            "final_exp": (
                ["fp12" if hasattr(E, "Fp12") else "fp2"],
                lambda f: E.final_exp(f, self.convention),
            ),
            "add": ([kind, kind], operator.add),
            "sub": ([kind, kind], operator.sub),
            "mul": ([kind, scaled], operator.mul),
            "pow": ([kind, "scalar"], operator.pow),
            "inv": ([kind], lambda a: 1 / a),
            "sqrt": ([kind], lambda a: -a.sqrt()),
            "frobenius": ([kind], lambda a: a.frobenius()),
            "double": ([kind], lambda P: 2 * P),
            "msm": ([f"{kind}*", "scalar*"], lambda *lists: G.msm(*lists, secret=True)),
            "lincomb": ([kind, "scalar"] * 2, lambda P, a, Q, b: G.msm([P, Q], [a, b])),
            "encode": ([kind], lambda P: P.to_bytes(self.format)),
            "decode": ([], lambda data: G.from_bytes(data, self.format)),
            "hash": ([], G.hash_to_curve),
            "from_uniform_bytes": ([], lambda data: G.from_uniform_bytes(data)),
            "map": (
                ["fp2" if kind == "g2" else "fp"],
                lambda u: whole.map_to_curve(u).clear_cofactor(),
            ),
        }
        return table.get(method) or table[name]


if __name__ == "__main__":
    amcl.check.serve({name: Correct(name) for name in sys.argv[1:]})
