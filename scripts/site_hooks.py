"""What MkDocs needs beyond docs/: the README as the first page, the notebooks, and mathematics."""

import base64
import html
import json
import os
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from latex2mathml.converter import convert
from mkdocs.structure.files import File

ROOT = Path(__file__).parent.parent
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
NOTEBOOK_LINK = r"\]\(\.\./(notebooks/[\w-]+)\.ipynb"
MATHEMATICS = re.compile(r'<(span|div) class="arithmatex">\\[(\[](.*?)\\[)\]]</\1>([.,;:)]*)', re.S)


def fenced(text: str, kind: str) -> str:
    return f"``` {{ {kind} }}\n{text.rstrip()}\n```"


def output_as_markdown(output: dict[str, Any], picture: str) -> str:
    data = {kind: "".join(parts) for kind, parts in output.get("data", {}).items()}
    if "image/png" in data:
        return f"![The picture that the code above draws]({picture})"
    if "text/latex" in data:
        return f"$$\n{data['text/latex'].strip('$')}\n$$"
    if "text/html" in data:
        return f"<div>{' '.join(data['text/html'].splitlines())}</div>"
    return fenced(data.get("text/plain") or "".join(output["text"]), ".text .output .no-copy")


def browser_button(text: str, notebook: str, top: str) -> str:
    """`top` leads from the page to the top of the site. `make site` sets the address, if any."""
    if not (site := os.environ.get("BROWSER_URL")):
        return ""
    address = site if "//" in site else f"{top}/{site}"
    link = html.escape(f"{address.rstrip('/')}/lab/index.html?path={notebook}")
    return f'<a class="md-button" href="{link}">{text}</a>'


def notebook_files(path: Path) -> Iterator[tuple[str, str | bytes]]:
    """The page, its pictures, and the notebook itself."""
    blocks = []
    for cell in json.loads(path.read_bytes())["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            blocks.append(source.replace(".ipynb", ".md"))
            continue
        is_solution = "solution" in cell["metadata"].get("tags", [])
        parts = [fenced(source.partition("\n")[2] if is_solution else source, ".python")]
        for number, output in enumerate(cell["outputs"]):
            picture = f"pictures/{path.stem}-{cell['id']}-{number}.png"
            parts.append(output_as_markdown(output, picture))
            if png := output.get("data", {}).get("image/png"):
                yield picture, base64.b64decode(png)
        block = "\n\n".join(parts)
        folded = f'??? success "A solution"\n\n{textwrap.indent(block, "    ")}'
        blocks.append(folded if is_solution else block)
    links = browser_button("Run it in your browser", path.name, "..")
    links += f' <a class="md-button" href="{path.name}" download>Download the notebook</a>'
    title, _, rest = "\n\n".join(blocks).partition("\n")
    yield f"{path.stem}.md", f"{title}\n\n{links.strip()}\n{rest}"
    yield path.name, path.read_bytes()


def on_config(config: Any) -> None:
    sections = {title: pages for section in config.nav for title, pages in section.items()}
    # The notebooks are in the order and the parts that the course's own page gives them.
    for part in (ROOT / "docs/learning.md").read_text(encoding="utf-8").split("\n## ")[1:]:
        pages = [f"{name}.md" for name in re.findall(NOTEBOOK_LINK, part)]
        sections["Teaching"].insert(-1, {part.partition("\n")[0]: pages})
    sections["API"] += sorted(f"api/{page.name}" for page in (ROOT / "docs/api").glob("*.md"))


def on_files(files: Any, config: Any) -> None:
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    files.append(File.generated(config, "index.md", content=readme.replace("](docs/", "](")))
    for path in NOTEBOOKS:
        for name, content in notebook_files(path):
            files.append(File.generated(config, f"notebooks/{name}", content=content))


def on_page_markdown(markdown: str, page: Any, **_: object) -> str:
    if page.file.src_uri == "learning.md":
        button = browser_button("Start the course in your browser", "4-curves.ipynb", ".")
        markdown = markdown.replace("\n", f"\n\n{button}\n", 1)
    return re.sub(NOTEBOOK_LINK, r"](\1.md", markdown)


def on_page_content(content: str, **_: object) -> str:
    """Browsers draw MathML themselves, so the site needs no script or font for it."""

    def as_mathml(found: re.Match[str]) -> str:
        tag, latex, stop = found.groups()
        mathml = convert(
            html.unescape(latex).strip(), display="block" if tag == "div" else "inline"
        )
        # The stop goes inside, where a line cannot break before it.
        return f'<{tag} class="arithmatex">{mathml}{stop}</{tag}>'

    return MATHEMATICS.sub(as_mathml, content)
