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

    param: str
    """The name of the curve, or of its parameter file, as it was given."""
    secparam: int
    """The security parameter in bits, which only `messageSize` uses."""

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
        """The `pairing` that the module's functions take as their group."""
        self.param, self.secparam, self._verbose = param_id, secparam, verbose

    def __repr__(self) -> str:
        return f"<PairingGroup {self.param} on {self.Pairing.curve.name}>"

    def order(self) -> int:
        """Return the prime order of the groups."""
        return core.order(self.Pairing)

    def groupSetting(self) -> str:
        """Return "pairing", which is Charm's name for this kind of group."""
        return "pairing"

    def groupType(self) -> str:
        """Return the name that the group was made with."""
        return self.param

    def messageSize(self) -> int:
        """Return `secparam` as a number of bytes, rounded up."""
        return -(-self.secparam // 8)

    def init(self, type: int, value: pc_element | int | None = None) -> pc_element:
        """Make an element of ZR with this value or 0, or the identity of G1, G2 or GT."""
        return core.init(self.Pairing, type, 0 if value is None else value)

    def random(self, _type: int = ZR, count: int = 1, seed: int | None = None) -> Any:
        """Draw one random element of this type, or a tuple of `count` of them."""
        elements = core.draws(self.Pairing, _type, count, seed)
        return elements[0] if count == 1 else elements

    def hash(self, args: object, type: int = ZR) -> pc_element:
        """Hash an item, or a list of items, to ZR, G1 or G2."""
        return core.H(self.Pairing, args, type)

    def pair_prod(
        self, lhs: pc_element | Sequence[pc_element], rhs: pc_element | Sequence[pc_element]
    ) -> pc_element:
        """Compute the product of the pairings of two lists of elements, place by place."""
        return core.pair(lhs, rhs, self.Pairing)

    def ismember(self, obj: pc_element) -> bool:
        """Return whether the element belongs to this group's curve."""
        return core.ismember(self.Pairing, obj)

    def ismemberList(self, obj: Iterable[pc_element]) -> bool:
        """Return whether every element of the list belongs to this group's curve."""
        return all(map(self.ismember, obj))

    def ismemberDict(self, obj: Mapping[Any, pc_element]) -> bool:
        """Return whether every value of the dict belongs to this group's curve."""
        return self.ismemberList(obj.values())

    def serialize(self, obj: pc_element, compression: bool = True) -> bytes:
        """Encode an element as bytes, which `deserialize` reads."""
        return core.serialize(obj, compression)

    def deserialize(self, obj: bytes, compression: bool = True) -> pc_element:
        """Decode what `serialize` wrote, and check that the value lies in its group."""
        return core.deserialize(self.Pairing, obj, compression)

    def debug(self, data: object, prefix: str | None = None) -> None:
        """Print the data, if the group is verbose."""
        if self._verbose:
            if prefix:
                print(prefix)
            pprint(data, sort_dicts=False)

    def InitBenchmark(self) -> bool:
        """Get the benchmark ready. Call this before `StartBenchmark`."""
        return core.InitBenchmark(self.Pairing)

    def StartBenchmark(self, options: Iterable[str]) -> bool:
        """Start to measure the named things, such as "RealTime", "Exp" and "Pair"."""
        return core.StartBenchmark(self.Pairing, options)

    def EndBenchmark(self) -> bool:
        """Stop measuring, so that the results can be read."""
        return core.EndBenchmark(self.Pairing)

    def GetBenchmark(self, option: str) -> float:
        """Return the result of one of the measurements that `StartBenchmark` named."""
        return core.GetBenchmark(self.Pairing, option)

    def GetGeneralBenchmarks(self) -> Any:
        """Return a dict of the results of the measurements."""
        return core.GetGeneralBenchmarks(self.Pairing)

    def GetGranularBenchmarks(self) -> Any:
        """Return each operation's counts in ZR, G1, G2 and GT, if "Granular" was asked for."""
        return core.GetGranularBenchmarks(self.Pairing)


def extract_key(g: pc_element) -> bytes:
    """Derive a key of 32 bytes from an element.

    They are the bytes that `hashPair` writes in hex.
    """
    return bytes.fromhex(core.hashPair(g).decode())
