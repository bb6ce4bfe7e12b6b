"""What the algebra is told of a curve: its numbers, and how to get it again."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class HashSuite:
    """A group's suite of RFC 9380. The name lacks its ending, "RO_" or "NU_"."""

    name: str
    hash: str
    security_bits: int


@dataclass(frozen=True)
class PairingSpec:
    family: str
    x: int
    g2_cofactor: int
    g2_generator: tuple[tuple[int, int], tuple[int, int]]
    g2_suite: HashSuite


@dataclass(frozen=True)
class SymmetricSpec:
    family: str = "SS"


@dataclass(frozen=True)
class CurveSpec:
    """The toolkit makes one from the reference's parameters, which the algebra never imports."""

    name: str
    aliases: tuple[str, ...]
    is_built_in: bool
    form: str
    p: int
    a: int
    b: int
    r: int
    cofactor: int
    generator: tuple[int, int]
    security_bits: int
    modulus_type: str
    is_complete: bool
    suite: HashSuite
    pairing: PairingSpec | SymmetricSpec | None

    @property
    def published_name(self) -> str:
        """Or "" if it is not built in: a curve built on demand may have borrowed a famous name."""
        return self.name if self.is_built_in else ""


@dataclass(frozen=True)
class BuildOptions:
    word_bits: int
    checked: bool
    backend: str


@dataclass(frozen=True)
class Recipe:
    """What a pickle holds of a curve."""

    maker: Callable[..., Any]
    curve: str | dict[str, Any]
    """Its name, or else its parameters."""
    build: BuildOptions | None = None
    """None for a curve of the package's own extension."""

    def reduced(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        options = [asdict(self.build)] if self.build else []
        return self.maker, (self.curve, *options)


def stored(function: Function) -> Function:
    """Make pickles name this function by `amcl.algebra.stored`, wherever it is defined."""
    function.__module__ = "amcl.algebra.stored"
    return function
