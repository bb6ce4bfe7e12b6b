"""Where proving keys are kept between runs, since a setup takes far longer than a proof."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from amcl.toolkit.compiler import cache_folder


def kept_key(name: str, sources: Iterable[Path]) -> Path:
    """The path changes with every source that decides the key, so a stale key is never found."""
    digests = sorted(sha256(source.read_bytes()).digest() for source in sources)
    cache_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    (folder := cache_folder() / "benchmarks").mkdir(exist_ok=True)
    return folder / f"{sha256(b''.join(digests)).hexdigest()[:16]}-{name}"
