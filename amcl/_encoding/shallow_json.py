"""JSON from outside, whose nesting must not reach the end of the C stack.

Before 3.12, only Python's recursion limit guards that, and importing py_ecc raises it to 100,000.
"""

import json
import re
from itertools import accumulate
from typing import Any

_DEEPEST = 1000
_NOT_A_BRACKET = re.compile(r'"(?:[^"\\]+|\\.)*"?|[^][{}"]+', re.DOTALL)


class _Decoder(json.JSONDecoder):
    def decode(self, s: str, *rest: Any) -> Any:
        if s.count("[") + s.count("{") > _DEEPEST:
            steps = (1 if bracket in "[{" else -1 for bracket in _NOT_A_BRACKET.sub("", s))
            if any(depth > _DEEPEST for depth in accumulate(steps)):
                raise ValueError(f"it is nested more than {_DEEPEST:,} deep")
        try:
            return super().decode(s, *rest)
        except RecursionError:
            raise ValueError("it is nested too deep for Python's recursion limit") from None


def load_json(data: str | bytes, **options: Any) -> Any:
    """Whatever is wrong with the data, it raises ValueError."""
    return json.loads(data, cls=_Decoder, **options)
