"""The counters and clocks of one group."""

from collections import Counter
from collections.abc import Iterable
from time import perf_counter, process_time
from typing import Literal

from ... import Error

_CLOCKS = {"CpuTime": process_time, "RealTime": perf_counter}
_BY_TYPE = ("Add", "Sub", "Mul", "Div", "Exp")
_OPERATIONS = (*_BY_TYPE, "Pair")


class Benchmark:
    """As in Charm, a call at the wrong moment changes nothing and gives False."""

    def __init__(self) -> None:
        self.is_running = False
        self._is_initialised = False
        self._options: frozenset[str] = frozenset()
        self._counts: Counter[tuple[str, int]] = Counter()
        self._seconds: dict[str, float] = {}

    def _require_init(self) -> None:
        if not self._is_initialised:
            raise Error("there is no benchmark yet; call InitBenchmark first")

    def init(self) -> bool:
        if self.is_running:
            return False
        self._is_initialised, self._options = True, frozenset()
        self._counts, self._seconds = Counter(), {}
        return True

    def start(self, options: Iterable[str]) -> bool:
        self._require_init()
        if isinstance(options, str):
            raise TypeError(f"the options are a list, such as [{options!r}]")
        if not self.init():
            return False
        self._options, self.is_running = frozenset(options), True
        self._seconds = {name: now() for name, now in _CLOCKS.items() if name in self._options}
        return True

    def count(self, operation: str, kind: int) -> None:
        if operation in self._options:
            self._counts[operation, kind] += 1

    def end(self) -> bool:
        self._require_init()
        if not self.is_running:
            return False
        self._seconds = {name: _CLOCKS[name]() - start for name, start in self._seconds.items()}
        self.is_running = False
        return True

    def _by_type(self, operation: str) -> list[int]:
        return [self._counts[operation, kind] for kind in range(4)]

    def general(self) -> dict[str, float] | Literal[False]:
        self._require_init()
        if self.is_running:
            return False
        times = {name: self._seconds.get(name, 0.0) for name in _CLOCKS}
        return times | {name: sum(self._by_type(name)) for name in _OPERATIONS}

    def one(self, option: str) -> float:
        if option not in (names := (*_CLOCKS, *_OPERATIONS)):
            raise Error(f"no benchmark is named {option!r}; choose from: {', '.join(names)}")
        results = self.general()
        return results[option] if results else False

    def granular(self) -> dict[str, list[int]] | Literal[False]:
        """For each operation that was done, its counts in ZR, G1, G2 and GT."""
        self._require_init()
        if self.is_running:
            return False
        if "Granular" not in self._options:
            raise Error("counts by type need 'Granular' among the options of StartBenchmark")
        return {name: counts for name in _BY_TYPE if any(counts := self._by_type(name))}
