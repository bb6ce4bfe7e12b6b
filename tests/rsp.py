"""NIST's text format for vectors: `Name = value` lines under `[headers]`."""

from typing import NamedTuple


class Case(NamedTuple):
    headers: dict[str, str]
    lines: list[tuple[str, str]]

    def all(self, name):
        return [bytes.fromhex(value) for key, value in self.lines if key == name]

    def bytes(self, name):
        return self.all(name)[-1]

    def text(self, name):
        return dict(self.lines)[name]

    def number(self, name, base=10):
        return int(self.text(name), base)


def read_cases(path, *last_names):
    """A case ends at a line with one of these names. A bare header is kept under "title"."""
    headers, lines = {}, []
    for line in map(str.strip, path.read_text(encoding="utf-8").splitlines()):
        name, equals, value = (part.strip() for part in line.strip("[]").partition("="))
        if line.startswith("["):
            headers = headers | ({name: value} if equals else {"title": name})
        elif line and not line.startswith("#"):
            lines.append((name, value))
            if name in last_names:
                yield Case(headers, lines)
                lines = []
