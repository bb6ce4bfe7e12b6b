"""PairingGroup, for programs that run without Charm's source. With it, Charm's own is used."""

from collections.abc import Iterable, Mapping, Sequence
from pprint import pprint
from typing import Any

from ... import Error
from . import core
from .elements import ZR, pairing, pc_element


class PairingGroup:
    """ZR, G1, G2 and GT on the curve of this name, such as "SS512" or "BLS12-381".

    Programs pass the arguments by Charm's names. Its two seeds choose a base for random members of
    GT, which amcl does not need.
    """

    def __init__(
        self,
        param_id: str,
        param_file: bool = False,
        secparam: int = 512,
        verbose: bool = False,
        seed1: int | None = None,
        seed2: int | None = None,
    ) -> None:
        if not isinstance(secparam, int) or secparam < 1:
            raise Error(f"secparam is a number of bits above 0, not {secparam!r}")
        self.Pairing = pairing(file=param_id) if param_file else pairing(param_id)
        self.param, self.secparam, self._verbose = param_id, secparam, verbose

    def __repr__(self) -> str:
        return f"<PairingGroup {self.param} on {self.Pairing.curve.name}>"

    def order(self) -> int:
        return core.order(self.Pairing)

    def groupSetting(self) -> str:
        return "pairing"

    def groupType(self) -> str:
        return self.param

    def messageSize(self) -> int:
        """`secparam` in bytes."""
        return -(-self.secparam // 8)

    def init(self, type: int, value: pc_element | int | None = None) -> pc_element:
        """In ZR, the value or 0. In the other groups, the identity."""
        return core.init(self.Pairing, type, 0 if value is None else value)

    def random(self, _type: int = ZR, count: int = 1, seed: int | None = None) -> Any:
        """One element, or a tuple of `count`."""
        elements = core.draws(self.Pairing, _type, count, seed)
        return elements[0] if count == 1 else elements

    def hash(self, args: object, type: int = ZR) -> pc_element:
        return core.H(self.Pairing, args, type)

    def pair_prod(
        self, lhs: pc_element | Sequence[pc_element], rhs: pc_element | Sequence[pc_element]
    ) -> pc_element:
        return core.pair(lhs, rhs, self.Pairing)

    def ismember(self, obj: pc_element) -> bool:
        return core.ismember(self.Pairing, obj)

    def ismemberList(self, obj: Iterable[pc_element]) -> bool:
        return all(map(self.ismember, obj))

    def ismemberDict(self, obj: Mapping[Any, pc_element]) -> bool:
        return self.ismemberList(obj.values())

    def serialize(self, obj: pc_element, compression: bool = True) -> bytes:
        return core.serialize(obj, compression)

    def deserialize(self, obj: bytes, compression: bool = True) -> pc_element:
        return core.deserialize(self.Pairing, obj, compression)

    def debug(self, data: object, prefix: str | None = None) -> None:
        """Print the data, if the group is verbose."""
        if self._verbose:
            if prefix:
                print(prefix)
            pprint(data, sort_dicts=False)

    def InitBenchmark(self) -> bool:
        return core.InitBenchmark(self.Pairing)

    def StartBenchmark(self, options: Iterable[str]) -> bool:
        return core.StartBenchmark(self.Pairing, options)

    def EndBenchmark(self) -> bool:
        return core.EndBenchmark(self.Pairing)

    def GetBenchmark(self, option: str) -> float:
        return core.GetBenchmark(self.Pairing, option)

    def GetGeneralBenchmarks(self) -> Any:
        return core.GetGeneralBenchmarks(self.Pairing)

    def GetGranularBenchmarks(self) -> Any:
        return core.GetGranularBenchmarks(self.Pairing)


def extract_key(g: pc_element) -> bytes:
    """A key of 32 bytes: `hashPair`, not in hexadecimal."""
    return bytes.fromhex(core.hashPair(g).decode())
