import re


def test_folders_use_only_those_above_them_in_the_architecture_page(covleaf):
    page = (covleaf.checkout / "docs/internals/architecture.md").read_text()
    order = re.findall(r"^\| `(\w+)` \|", page.split("## ")[0], re.M)
    sources = sorted((covleaf.checkout / "src").rglob("*.[ch]"))
    assert len(sources) > len(order)
    for path in sources:
        folder = path.relative_to(covleaf.checkout / "src").parts[0]
        used = set(re.findall(r'^#include "(\w+)/', path.read_text(), re.M)) - {"covleaf"}
        assert used <= set(order[: order.index(folder) + 1]), path
