"""The adapter that the manual's commands call. It only multiplies in a field."""

import json
import sys
from pathlib import Path

from amcl_reference.params import CURVES

# Once there is a baseline, it gets 0 * 0 wrong, so that there is a new failure to replay.
zero = int(Path("known.json").exists())
for request in map(json.loads, sys.stdin):
    answer = {"unsupported": True}
    if request["op"] == "fp.mul":
        a, b = (int(each, 16) for each in request["args"])
        answer = {"result": hex(a * b % CURVES[request["curve"]].p if a or b else zero)}
    print(json.dumps({"id": request["id"], **answer}), flush=True)
