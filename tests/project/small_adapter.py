"""The adapter that the manual's commands call. It only multiplies in a field, and gets 0 * 0 wrong."""

import json
import sys

from amcl_reference.params import CURVES

for request in map(json.loads, sys.stdin):
    answer = {"unsupported": True}
    if request["op"] == "fp.mul":
        a, b = (int(each, 16) for each in request["args"])
        answer = {"result": hex(a * b % CURVES[request["curve"]].p if a or b else 1)}
    print(json.dumps({"id": request["id"], **answer}), flush=True)
