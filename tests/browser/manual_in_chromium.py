"""The manual's site as a reader meets it. .ci/platforms/browser builds it, and runs this."""

import os
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from lite import chromium, serving

SITE = Path(os.environ["AMCL_SITE"]).resolve()
PAGES = [
    page
    for page in sorted(SITE.rglob("*.html"))
    if not page.is_relative_to(SITE / "lite") and page.name != "404.html"
]


class Links(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.ids, self.targets = set(), set()
        self.feed(page.read_text(encoding="utf-8"))

    def handle_starttag(self, _, attributes):
        self.ids |= {value for name, value in attributes if name == "id"}
        self.targets |= {value for name, value in attributes if name in ("href", "src")}


def test_no_link_is_dead():
    pages, dead, lessons = {page: Links(page) for page in PAGES}, [], set()
    for page, links in pages.items():
        for url in (each for each in map(urlsplit, links.targets) if not each.netloc):
            file = (page.parent / unquote(url.path)).resolve() if url.path else page
            is_anchored = not url.fragment or file not in pages or url.fragment in pages[file].ids
            lessons |= {SITE / "lite/files" / name for name in parse_qs(url.query).get("path", [])}
            dead += [] if file.exists() and is_anchored else [(page.name, url.geturl())]
    assert dead == []
    assert lessons == set((SITE / "lite/files").glob("*.ipynb")) != set()


@pytest.fixture(scope="module")
def reader():
    """A tab, and the site's address. The site may ask nothing of another server."""
    with serving(SITE) as server, chromium() as browser:
        yield browser.new_page(), server.url
    assert server.blocked == []


@pytest.mark.parametrize("page", sorted(SITE.glob("notebooks/*.html")), ids=lambda page: page.stem)
def test_a_notebook_shows_its_pictures_and_its_mathematics(reader, page):
    tab, url = reader
    tab.goto(f"{url}/notebooks/{page.name}")
    widths = tab.evaluate("[...document.querySelectorAll('article img')].map(i => i.naturalWidth)")
    assert min(widths) > 100
    tab.evaluate("document.querySelectorAll('pre, code').forEach(each => each.remove())")
    assert not {"$", "\\"} & set(tab.locator("article").text_content())


@pytest.mark.parametrize(
    ("words", "page"), [("divisor", "notebooks/4a-"), ("prepped", "glossary"), ("msm", "api/")]
)
def test_search_finds_notebooks_pages_and_names(reader, words, page):
    tab, url = reader
    tab.goto(f"{url}/index.html")
    tab.get_by_role("textbox", name="Search").press_sequentially(words)
    tab.locator(f".md-search-result a[href*='{page}']").first.wait_for(state="attached")
