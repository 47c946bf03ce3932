import re
import subprocess


def pages(covleaf):
    return [covleaf.checkout / "README.md", *sorted(covleaf.checkout.glob("docs/**/*.md"))]


def prose(page):
    return re.sub(r"^(`{3,}).*?^\1$|`[^`\n]*`", "", page.read_text(), flags=re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere(covleaf):
    broken = []
    for page in pages(covleaf):
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
            path, _, anchor = re.sub(r"\?.*", "", link).partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((page.name, link))
    assert not broken


def test_the_index_and_the_sites_navigation_list_every_page(covleaf):
    docs = covleaf.checkout / "docs"
    names = {page.relative_to(docs).as_posix() for page in docs.rglob("*.md")} - {"index.md"}
    for listing in docs / "index.md", covleaf.checkout / ".ci/mkdocs.yml":
        assert names - set(re.findall(r"[\w/-]+\.md", listing.read_text())) == set()


def test_the_reference_follows_the_option_table(covleaf):
    described = subprocess.check_output([covleaf.program.with_name("describe"), "markdown"])
    assert described == (covleaf.checkout / "docs/reference.md").read_bytes(), "run make reference"


def test_every_format_is_documented(covleaf):
    names = covleaf("summary", "--input-format", "?", status=2).stderr.split("one of ")[1]
    page = (covleaf.checkout / "docs/reference/inputs.md").read_text()
    assert [name for name in names.strip().split(", ") if f"`{name}`" not in page] == []
