"""A command that adds in Fp, and misbehaves as its argument says when a sum's first term is 1."""

import json
import os
import signal
import subprocess
import sys
import time

P, HOW = int(sys.argv[1]), sys.argv[2]
if len(sys.argv) > 3:
    child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(600)"])
    with open(sys.argv[3], "a") as pids:
        print(os.getpid(), child.pid, file=pids)


def misbehave(request):
    print("\x1b[2Jlast words", file=sys.stderr, flush=True)
    if HOW == "exit":
        sys.exit(3)
    if HOW == "signal" and sys.platform == "win32":
        os._exit(0xC0000005 - 2**32)  # the status of an access violation
    if HOW == "signal":
        os.kill(os.getpid(), signal.SIGKILL)
    if HOW in ("hang", "deaf"):
        time.sleep(600)
    while HOW in ("flood", "flood stderr"):
        (sys.stdout if HOW == "flood" else sys.stderr).write("x" * 10_000)
    return {
        "junk": "\x1b]0;title\x07hello",
        "nested": "[" * 100_000,
        "id": json.dumps({"id": -1, "result": "0x1"}),
        "shape": json.dumps({"id": request["id"], "result": {"a": "\x1b[31m"}}),
        "refuse": json.dumps({"id": request["id"], "rejected": "\x1b[31mno"}),
    }[HOW]


for count, line in enumerate(sys.stdin):
    request = json.loads(line)
    if HOW == "deaf":
        misbehave(request)
    if request["op"] != "fp.add":
        print(json.dumps({"id": request["id"], "unsupported": True}), flush=True)
        continue
    a, b = (int(n, 16) for n in request["args"])
    if HOW == "tired" and count == 20:
        sys.exit(4)
    if a == 1 and HOW not in ("well", "tired"):
        print(misbehave(request), flush=True)
    else:
        reply = {"id": request["id"], "result": f"0X{(a + b) % P:096X}"}
        print(json.dumps(reply | {"rejected": "", "unsupported": False}) + "\r\n", flush=True)
