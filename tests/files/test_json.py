"""Deep JSON is refused, whatever the recursion limit."""

import json

from amcl._encoding.shallow_json import load_json
from support import output_of

READERS = """
import sys, amcl, amcl.check, amcl.mpin
sys.setrecursionlimit(10**6)
for read in (amcl.mpin.Client.from_bytes, lambda data: amcl.check.identify(data.decode())):
    try:
        read(b'{"a":' + b"[" * 60_000)
    except amcl.Error as error:
        print(error)
"""


def test_deep_nesting_is_refused_under_a_high_recursion_limit():
    assert output_of(READERS).count("nested more than 1,000 deep") == 2


def test_brackets_side_by_side_or_in_strings_are_no_nesting():
    value = [[[]] * 2000, '"\\' + "[" * 2000, "{" * 2000]
    assert load_json(json.dumps(value).encode("utf-16")) == value


def test_nesting_past_a_low_recursion_limit_is_a_value_error():
    script = """
import sys
from amcl._encoding.shallow_json import load_json
sys.setrecursionlimit(200)
try:
    load_json("[" * 999)
except ValueError:
    print("refused")
"""
    assert output_of(script).strip() == "refused"
