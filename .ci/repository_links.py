"""A MkDocs hook for links that leave docs/, such as those to examples.

They lead to the repository if REPOSITORY_URL is set, and are otherwise left as plain text.
"""

import posixpath
import re
from typing import Any


def on_page_markdown(markdown: str, page: Any, config: Any, **_: Any) -> str:
    def relink(link: re.Match[str]) -> str:
        path = posixpath.normpath(f"docs/{posixpath.dirname(page.file.src_uri)}/{link[2]}")
        if path.startswith("docs/"):
            return link[0]
        return f"[{link[1]}]({config.repo_url}/blob/main/{path})" if config.repo_url else link[1]

    return re.sub(r"\[([^][]+)\]\((\.\./[^)]+)\)", relink, markdown)
