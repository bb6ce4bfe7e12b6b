// Pyodide as a command: node python.mjs PYODIDE_FOLDER PACKAGE,WHEEL,... MODULE ARGUMENTS...
import { realpathSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, packages, ...argv] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide();
await pyodide.loadPackage(packages.split(",").filter(Boolean), {
  messageCallback() {},
  errorCallback(message) {
    throw new Error(message);
  },
});

// The module sees the current folder, and no other file of this machine.
pyodide.mountNodeFS("/here", realpathSync("."));
pyodide.FS.chdir("/here");
pyodide.globals.set("argv", pyodide.toPy(argv));
process.exitCode = pyodide.runPython(`
import runpy, sys

sys.argv, status = argv, 0
try:
    runpy.run_module(argv[0], run_name="__main__", alter_sys=True)
except SystemExit as stop:
    status = int(stop.code or 0)
status
`);
