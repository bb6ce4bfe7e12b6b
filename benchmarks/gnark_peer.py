"""gnark, as a process that stays running and times its own work. Its source is in gnark/."""

import atexit
import json
import shutil
import subprocess
import sys
from base64 import b64decode, b64encode
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from timing import Case, Cases

SOURCE = Path(__file__).parent / "gnark"
NO_GO = "gnark is left out, since `go` is not on the PATH. Install Go from https://go.dev/dl."


def version(module: str) -> str:
    """The name and the version that go.mod pins."""
    words = (SOURCE / "go.mod").read_text(encoding="utf-8").split()
    return f"{module} {words[words.index(f'github.com/consensys/{module}') + 1].lstrip('v')}"


@cache
def _process() -> subprocess.Popen[str]:
    """It inherits the one core that a race keeps to."""
    subprocess.run(["go", "build", "-o", "peer"], cwd=SOURCE, check=True)
    pipe = subprocess.PIPE
    process = subprocess.Popen([SOURCE / "peer"], stdin=pipe, stdout=pipe, text=True)
    atexit.register(process.communicate)
    return process


def _ask(**request: object) -> Any:
    process = _process()
    assert process.stdout
    print(json.dumps(request), file=process.stdin, flush=True)
    if not (answer := process.stdout.readline()):
        raise RuntimeError(f"gnark exited with {process.wait()} in the job {request['job']!r}")
    return json.loads(answer)


def job(name: str, *inputs: bytes, gives: bytes) -> Case:
    """One of the jobs in gnark/jobs.go. It is run once here, to check its result."""
    answer = _ask(job=name, inputs=[b64encode(each).decode() for each in inputs], runs=1)
    assert b64decode(answer["Result"]) == gives, f"gnark and amcl differ in the job {name!r}"
    return lambda runs: float(_ask(job=name, runs=runs)["Seconds"])


def if_go_is_installed(prepare: Callable[[], Cases]) -> Callable[[], Cases]:
    def cases() -> Cases:
        if shutil.which("go"):
            return prepare()
        print(NO_GO, file=sys.stderr)
        return {}

    return cases
