"""Hashing to one group, by its suite of RFC 9380."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from .._arguments import as_bytes, bytes_like, require_tag
from .._batches import each, in_chunks, thread_count
from .._native.schemes import Suite
from ..errors import Error
from ..hashes import _any_length
from .specification import HashSuite

if TYPE_CHECKING:
    from .._arguments import BytesLike
    from .points import SubgroupPoint

Expander = Callable[[bytes, bytes, int], "BytesLike"]


class Hasher:
    def __init__(self, group: type[SubgroupPoint], suite: HashSuite) -> None:
        self._group, self._hash = group, suite.hash
        self.name, self.security_bits = suite.name, suite.security_bits

    def require_map(self) -> None:
        if not self._group._group.whole_curve.has_map:
            raise Error(f"RFC 9380 has no map to {self._group._label()}")

    def suite(self, hash: str | None = None) -> Suite:
        return self._own_suite if hash is None else self._suite_with(hash)

    @cached_property
    def _own_suite(self) -> Suite:
        return self._suite_with(self._hash)

    def _suite_with(self, hash: str) -> Suite:
        self.require_map()
        in_g2 = self._group.field.degree == 2
        return Suite(self._group.curve._core, in_g2, _any_length(hash), self.security_bits)

    def hash(
        self, msg: BytesLike, dst: BytesLike, expander: Expander | str | None, inputs: int
    ) -> bytes:
        require_tag(tag := as_bytes(dst, "dst"))
        if not callable(expander):
            return self.suite(expander).hash_to_curve(bytes_like(msg, "msg"), tag, inputs)
        suite = self.suite()
        length = inputs * suite.uniform_length()
        uniform = as_bytes(expander(as_bytes(msg, "msg"), tag, length), "what the expander gives")
        if len(uniform) != length:
            raise Error(f"the expander must give {length} bytes, not {len(uniform)}")
        return suite.uniform_to_curve(uniform, inputs)

    def hash_all(
        self,
        msgs: Iterable[BytesLike],
        dst: BytesLike,
        expander: Expander | str | None,
        threads: int,
    ) -> list[bytes]:
        require_tag(tag := as_bytes(dst, "dst"))
        messages = each(lambda msg: as_bytes(msg, "it"), msgs, "message")
        threads = thread_count(threads)
        if callable(expander):
            return [self.hash(msg, tag, expander, inputs=2) for msg in messages]
        hash_all = partial(self.suite(expander).hash_all_to_curve, tag=tag)
        return in_chunks(hash_all, messages, threads, least=6)
