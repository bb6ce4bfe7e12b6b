"""Serves a JupyterLite site on loopback, and works its notebooks in headless Chromium."""

import json
import shutil
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import sync_playwright

PATIENCE_MS = 300_000
KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"
NOTEBOOK = "window.jupyterapp?.shell.currentWidget"
RUN_CELL = f"""async index => {{
    const notebook = {NOTEBOOK}.content;
    notebook.activeCellIndex = index;
    notebook.model.cells.get(index).clearExecution();
    const late = new Promise((_, reject) => setTimeout(reject, {PATIENCE_MS}, "it never ended"));
    await Promise.race([jupyterapp.commands.execute("notebook:run-cell"), late]);
    return notebook.model.cells.get(index).toJSON();
}}"""
LOAD = f"""async name => {{
    const file = await jupyterapp.serviceManager.contents.get(name, {{content: true}});
    {NOTEBOOK}.model.fromJSON(file.content);
}}"""
ADD_CELL = f"""source => {{
    const notebook = {NOTEBOOK}.content.model.sharedModel;
    notebook.addCell({{cell_type: "code", source}});
    return notebook.cells.length - 1;
}}"""


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def end_headers(self):
        # Chromium then blocks any request for another origin, from a worker too, and reports it.
        allowed = f"'self' {self.server.trusted} 'unsafe-inline' 'unsafe-eval' data: blob:"
        self.send_header("Content-Security-Policy", f"default-src {allowed}; report-uri /blocked")
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def do_POST(self):
        report = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.blocked.append(report["csp-report"]["blocked-uri"])
        self.send_response(204)
        self.end_headers()


@contextmanager
def serving(folder, trusted=""):
    """The server's `blocked` lists what its pages have asked of any other but the trusted one."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.blocked, server.url = [], f"http://127.0.0.1:{server.server_port}"
        server.trusted = trusted
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def published(site, pyodide):
    """Gives the site's address, and the list of its requests that have been blocked.

    Only the address of Pyodide's distribution is changed, which still has a server of its own. The
    site lies below the root, as a project's pages do.
    """
    with TemporaryDirectory() as root, serving(pyodide) as distribution:
        file = shutil.copytree(site, Path(root, "course")) / "jupyter-lite.json"
        config = json.loads(file.read_bytes())
        kernel = config["jupyter-config-data"]["litePluginSettings"][KERNEL]
        kernel["pyodideUrl"] = f"{distribution.url}/pyodide.js"
        file.write_text(json.dumps(config))
        with serving(root, trusted=distribution.url) as server:
            yield f"{server.url}/course", server.blocked


@contextmanager
def chromium():
    program = shutil.which("chromium")
    assert program, "chromium is not on PATH"
    # Chromium's own services look up no host either.
    flags = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=flags)


class Notebook:
    """One that is open in JupyterLab, with a new kernel."""

    def __init__(self, page, site_url, name):
        self.page = page
        page.set_default_timeout(PATIENCE_MS)
        page.goto(f"{site_url}/lab/index.html?path={name}")
        page.wait_for_function(f"{NOTEBOOK}?.sessionContext?.session?.kernel?.status == 'idle'")

    def switch_to(self, name):
        """Takes another's cells and forgets every variable, which is quicker than a new kernel."""
        self.run("%reset -f")
        self.page.evaluate(LOAD, name)

    def run_cell(self, index):
        """Its outputs. An error in the cell is raised here."""
        cell = self.page.evaluate(RUN_CELL, index)
        errors = [each for each in cell["outputs"] if each["output_type"] == "error"]
        assert not errors, f"{cell['source']}\n\n{errors[0]['ename']}: {errors[0]['evalue']}"
        assert cell["execution_count"], f"this did not run:\n{cell['source']}"
        return cell["outputs"]

    def run(self, source):
        """What a new cell prints."""
        return printed(self.run_cell(self.page.evaluate(ADD_CELL, source)))


def printed(outputs):
    return "".join("".join(each["text"]) for each in outputs if each["output_type"] == "stream")
