"""The constants, the twist and the pairing of either curve, in either form."""

from collections.abc import Callable
from typing import Any

from . import _affine, _projective, fields
from ._points import Point, coordinates, to_core, to_member
from ._towers import BLS12_381, BN128, Tower

AnyName = Callable[[str], Any]
"""As a module's `__getattr__`, it tells a type checker that the names are made at run time."""

# Of alt_bn128's loop count, from the lowest. The choice shows only on points outside the groups.
_BN_SIGNED_DIGITS = "000+0+0-00+-00+00++0-00+0-0000+++00-00+00000-00++00-000++0-00+0++"


class Curve:
    """What one of py_ecc's four packages holds. This class is the affine form."""

    form: Any = _affine

    def __init__(self, name: str, tower: Tower) -> None:
        self.name, self.tower, self.E = name, tower, tower.curve
        E, self.is_bn = self.E, tower is BN128
        self.FQ, self.FQ2, self.FQ12, self.FQP = (
            getattr(fields, f"{name}_{field}") for field in ("FQ", "FQ2", "FQ12", "FQP")
        )
        self.field_modulus, self.curve_order = E.p, E.r
        self.G1, self.Z1 = (self._point(P, self.FQ) for P in (E.G1.generator, E.G1.identity))
        self.G2, self.Z2 = (self._point(Q, self.FQ2) for Q in (E.G2.generator, E.G2.identity))
        self.b, self.b12 = self.FQ(int(E.b)), self._embedded(int(E.b))
        x, y = self.G2[:2]
        self.b2, self.w = y * y - x * x * x, self.FQ12([0, 1] + [0] * 10)
        self._xi = self.FQ2([tower.k, 1])  # It is w^6.
        self.G12 = self.twist(self.G2)
        # The power of w at which `twist` puts each coordinate.
        self._powers = [next(i for i, c in enumerate(x.coeffs) if c != 0) for x in self.G12]
        self.ate_loop_count = 6 * E.x + 2 if self.is_bn else -E.x
        self.log_ate_loop_count = self.ate_loop_count.bit_length() - 2
        self.digits = [int(bit) for bit in reversed(f"{self.ate_loop_count:b}")]
        if self.is_bn and self.form is _projective:
            self.digits = [{"-": -1, "0": 0, "+": 1}[digit] for digit in _BN_SIGNED_DIGITS]
        # On BLS12-381, py_ecc's pairing is the textbook's inverse, and the core's is its cube.
        # Scaling P mends that at a tenth of the cost of a power in GT.
        self._correction = 1 if self.is_bn else E.Fr(-1) / 3

    def __reduce__(self) -> str:
        """Programs send `pairing` to other processes, which pickles the curve along with it."""
        return self.name

    def _point(self, point: Any, field: Any) -> Point:
        return coordinates(point, field)

    def _embedded(self, n: int) -> Any:
        return self.FQ12([n] + [0] * 11)

    def _lifted(self, element: Any, power: int) -> Any:
        """An element of FQ2 times w^power, for a power below 6."""
        (a, b), coeffs = element.coeffs, [0] * 12
        coeffs[power], coeffs[power + 6] = int(a) - self.tower.k * int(b), int(b)
        return self.FQ12(coeffs)

    def twist(self, pt: Point) -> Point:
        """From the curve over FQ2 to the curve over FQ12."""
        if pt is None:
            return None
        x, y = pt
        if self.is_bn:
            return self._lifted(x, 2), self._lifted(y, 3)
        return self._lifted(x / self._xi, 4), self._lifted(y / self._xi, 3)

    def _untwisted(self, pt: Point) -> Point:
        """The point that `twist` sends to this one, if there is any."""
        pairs = [x._ints()[power::6] for x, power in zip(pt, self._powers, strict=True)]
        found = [self.FQ2([a + self.tower.k * b, b]) for a, b in pairs]
        if self.form is _affine and not self.is_bn:
            found = [x * self._xi for x in found]
        return found if self.twist(found) == tuple(pt) else None

    def cast_point_to_fq12(self, pt: Point) -> Point:
        return None if pt is None else tuple([self._embedded(c.n) for c in pt])

    # The pairing

    def pairing(self, Q: Point, P: Point) -> Any:
        return self._pairing(Q, P, True)

    def miller_loop(self, Q: Point, P: Point) -> Any:
        return self._pairing_over_fq12(Q, P, True)

    def final_exponentiate(self, p: Any) -> Any:
        if isinstance(p, self.FQ12) and (f := self.tower.to_core(p._ints())):
            return type(p)(self.tower.from_core(self.E.final_exp(f, "textbook")))
        return p ** ((self.field_modulus**12 - 1) // self.curve_order)

    def exp_by_p(self, x: Any) -> Any:
        return self.FQ12(self.tower.from_core(self.tower.to_core(x._ints()).frobenius()))

    def _pairing(self, Q: Point, P: Point, finish: bool) -> Any:
        if f := self._core_pairing(Q, P, finish):
            return f
        form = self.form
        if not form.is_on_curve(Q, self.b2):
            raise ValueError("Invalid input - point Q is not on the correct curve")
        if not form.is_on_curve(P, self.b):
            raise ValueError("Invalid input - point P is not on the correct curves")
        if form.is_inf(Q) or form.is_inf(P):
            return self.FQ12.one()
        return self._plain_pairing(self.twist(Q), self.cast_point_to_fq12(P), finish)

    def _pairing_over_fq12(self, Q: Point, P: Point, finish: bool) -> Any:
        if Q is None or P is None:
            return self.FQ12.one()
        if all(isinstance(c, self.FQ12) for c in (*Q, *P)):
            q, p = self._untwisted(Q), [self.FQ(c.coeffs[0]) for c in P]
            is_cast = self.cast_point_to_fq12(p) == tuple(P)
            if q and is_cast and (f := self._core_pairing(q, p, finish)):
                return f
        return self._plain_pairing(Q, P, finish)

    def _core_pairing(self, Q: Point, P: Point, finish: bool) -> Any:
        """None unless the points are members of G2 and G1 other than the identity."""
        if self.form.is_inf(Q) or self.form.is_inf(P) or not len(Q) == len(P) == len(self.G1):
            return None
        E, q, p = self.E, to_member(to_core(Q)), to_member(to_core(P))
        if type(q) is not E.G2 or type(p) is not E.G1:
            return None
        if finish:
            f = E.pairing(p if self.is_bn else p * self._correction, q)
        else:
            f = E.miller_loop(p if self.is_bn else -p, q)
        return self.FQ12(self.tower.from_core(f))

    def _plain_pairing(self, Q: Point, P: Point, finish: bool) -> Any:
        """Miller's loop as in a textbook, for any two points over FQ12."""
        form, R = self.form, Q
        top = bottom = self.FQ12.one()

        def step(other: Point) -> Point:
            nonlocal top, bottom
            line = form.linefunc(R, other, P)
            if form is _affine:
                top = top * line
            else:
                top, bottom = top * line[0], bottom * line[1]
            return form.double(R) if other is R else form.add(R, other)

        for digit in self.digits[-2::-1]:
            top, bottom = top * top, bottom * bottom
            R = step(R)
            if digit:
                R = step(Q if digit > 0 else form.neg(Q))
        if self.is_bn:
            Q1 = tuple(map(self.exp_by_p, Q))
            R = step(Q1)
            step(form.neg(tuple(map(self.exp_by_p, Q1))))
        return self.final_exponentiate(top / bottom) if finish else top / bottom

    # The names of each module

    def _names(self, names: str) -> dict[str, Any]:
        """The affine form has no `normalize`."""
        known = {**vars(self.form), "field_properties": fields.field_properties}
        return {
            name: known[name] if name in known else getattr(self, name)
            for name in names.split()
            if name in known or not name.startswith("normalize")
        }

    def _group_names(self) -> dict[str, Any]:
        return self._names(
            "FQ FQ2 FQ12 FQP field_modulus curve_order b b2 b12 G1 G2 G12 Z1 Z2 "
            "is_inf is_on_curve eq neg double add multiply normalize twist"
        )

    def package_names(self) -> dict[str, Any]:
        return self._group_names() | self._names("pairing final_exponentiate")

    def curve_names(self) -> dict[str, Any]:
        return self._group_names() | self._names("w field_properties")

    def pairing_names(self) -> dict[str, Any]:
        multiples = {"one": 1, "two": 2, "three": 3, "negone": -1, "negtwo": -2, "negthree": -3}
        return {
            **self.package_names(),
            **self._names("ate_loop_count log_ate_loop_count field_properties"),
            **self._names("normalize1 linefunc cast_point_to_fq12 miller_loop"),
            **{name: self.form.multiply(self.G1, n) for name, n in multiples.items()},
            "conditions": [
                self._is_on_line(1, j, k) == (k in (1, j, -1 - j))
                for j, ks in ((2, (1, 2, 3, -3)), (-1, (1, -1, 2)), (1, (1, 2, -2)))
                for k in ks
            ],
        }

    def _is_on_line(self, *multiples: int) -> bool:
        """Whether the third multiple of G1 lies on the line through the other two."""
        line = self.form.linefunc(*(self.form.multiply(self.G1, n) for n in multiples))
        return bool((line if self.form is _affine else line[0]) == 0)


class ProjectiveCurve(Curve):
    form = _projective

    def _point(self, point: Any, field: Any) -> Point:
        return _projective.from_core(point, field)

    def twist(self, pt: Point) -> Point:
        x, y, z = pt
        i, j, k = (2, 3, 0) if self.is_bn else (1, 0, 3)
        return self._lifted(x, i), self._lifted(y, j), self._lifted(z, k)

    def pairing(self, Q: Point, P: Point, final_exponentiate: bool = True) -> Any:
        return self._pairing(Q, P, final_exponentiate)

    def miller_loop(self, Q: Point, P: Point, final_exponentiate: bool = True) -> Any:
        """As in py_ecc, the points lie over FQ12 on bn128, but over FQ2 and FQ on BLS12-381."""
        if not self.is_bn and Q is not None and P is not None:
            Q, P = self.twist(Q), self.cast_point_to_fq12(P)
        return self._pairing_over_fq12(Q, P, final_exponentiate)


bn128, bls12_381 = Curve("bn128", BN128), Curve("bls12_381", BLS12_381)
optimized_bn128 = ProjectiveCurve("optimized_bn128", BN128)
optimized_bls12_381 = ProjectiveCurve("optimized_bls12_381", BLS12_381)
