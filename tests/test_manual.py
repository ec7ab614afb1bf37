"""The manual's own examples run."""

import re
from pathlib import Path

import pytest
from PIL import Image

import samples

DOCS = Path(__file__).parents[1] / "docs"


@pytest.mark.parametrize("page", ["contributing", "first-comparison"])
def test_the_python_on_a_page_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.fromarray(samples.noise(30, 40)).save("photo.jpg")
    [code] = re.findall(r"```python\n(.*?)```", (DOCS / f"{page}.md").read_text(), re.DOTALL)
    assert "assert" in code
    exec(code, {})


def test_every_link_leads_to_a_page_and_a_heading():
    def headings(page):
        titles = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}

    broken = []
    for page in [*DOCS.glob("*.md"), *DOCS.parent.glob("*.md")]:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in headings(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []
