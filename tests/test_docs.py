import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SOURCES = ["accounts", "benchmarks", "deploy", "juno", "scripts", "static", "symptoms", "templates", "tests", "voice"]


def prose(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page: Path) -> set[str]:
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page: Path) -> Iterator[tuple[Path, str]]:
    for link in map(urlsplit, re.findall(r"\]\(([^)\s]+)\)", prose(page))):
        if not link.scheme:
            yield (page.parent / link.path).resolve() if link.path else page, link.fragment


def resolves(target: Path, anchor: str) -> bool:
    return target.exists() and (not anchor or anchor in anchors(target))


def test_every_link_leads_to_a_page_and_a_heading():
    broken = [(page.name, *link) for page in PAGES for link in links(page) if not resolves(*link)]

    assert broken == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) <= {target for target, _ in links(PAGES[0])}


def test_every_page_that_the_source_names_exists():
    files = [path for folder in SOURCES for path in (ROOT / folder).rglob("*") if path.suffix != ".pyc"]
    named = {
        (path, page.decode(), anchor.decode())
        for path in filter(Path.is_file, files)
        for page, anchor in re.findall(rb"\b(docs/[\w/-]+\.md)(?:#([\w-]+))?", path.read_bytes())
    }

    assert named
    assert [(path, page) for path, page, anchor in named if not resolves(ROOT / page, anchor)] == []
