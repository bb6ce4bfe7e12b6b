"""Ends a run of pytest by saying how many tests were skipped, and why.

If AMCL_SKIP_LOG names a file, each reason is also added to it. As a program, this sums such a file.
"""

import os
import sys
from collections import Counter
from pathlib import Path


def summary(reasons):
    if not reasons:
        return "No test was skipped."
    total = "1 test was" if len(reasons) == 1 else f"{len(reasons):,} tests were"
    rows = (f"{count:>7,}  {reason}" for reason, count in Counter(reasons).most_common())
    return "\n".join([f"{total} skipped:", *rows])


def pytest_unconfigure(config):
    terminal = config.pluginmanager.get_plugin("terminalreporter")
    is_worker = hasattr(config, "workerinput")
    if is_worker or not terminal or not terminal.stats:
        return
    messages = (report.longrepr[2] for report in terminal.stats.get("skipped", []))
    reasons = [" ".join(message.removeprefix("Skipped: ").split()) for message in messages]
    terminal.write_line(summary(reasons))
    if log := os.environ.get("AMCL_SKIP_LOG"):
        with open(log, "a", encoding="utf-8") as file:
            file.writelines(f"{reason}\n" for reason in reasons)


if __name__ == "__main__":
    print(summary(Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()))
