"""The Homebrew formula and the conda recipe. Both install a release's own archives."""

from dataclasses import dataclass

from targets import Target

SUMMARY = "Coverage pages, badges and gates with no service or account"


@dataclass(frozen=True)
class Download:
    target: Target
    url: str
    sha256: str


def homebrew_sources(system: str, downloads: list[Download]) -> str:
    blocks = "".join(
        f"""\
    on_{download.target.homebrew[1]} do
      url "{download.url}"
      sha256 "{download.sha256}"
    end
"""
        for download in downloads
        if download.target.homebrew and download.target.homebrew[0] == system
    )
    return f"  on_{system} do\n{blocks}  end\n\n" if blocks else ""


def homebrew_formula(version: str, home: str, downloads: list[Download]) -> str:
    sources = homebrew_sources("macos", downloads) + homebrew_sources("linux", downloads)
    return f"""\
class Covleaf < Formula
  desc "{SUMMARY}"
  homepage "{home}"
  version "{version}"
  license "MIT"

{sources}\
  def install
    bin.install Dir["covleaf*"]
    doc.install Dir["*"]
  end

  test do
    (testpath/"lcov.info").write "SF:a.c\\nDA:1,1\\nDA:2,0\\nend_of_record\\n"
    assert_match "50.0%", shell_output("#{{bin}}/covleaf summary lcov.info")
  end
end
"""


def conda_recipe(version: str, home: str, downloads: list[Download]) -> str:
    sources = "".join(
        f"""\
  - if: target_platform == "{download.target.conda}"
    then:
      url: {download.url}
      sha256: {download.sha256}
"""
        for download in downloads
    )
    return f"""\
package:
  name: covleaf
  version: "{version}"

source:
{sources}
build:
  dynamic_linking:
    binary_relocation: false
  script:
    - if: unix
      then:
        - mkdir -p "$PREFIX/bin" "$PREFIX/share/doc/covleaf"
        - mv covleaf* "$PREFIX/bin"
        - cp -R [A-Z]* "$PREFIX/share/doc/covleaf"
      else:
        - xcopy covleaf*.exe "%LIBRARY_BIN%\\"

tests:
  - script: covleaf --version

about:
  summary: {SUMMARY}
  homepage: {home}
  license: MIT
  license_file: [LICENSE, NOTICE]
"""
