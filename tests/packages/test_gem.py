"""gem install covleaf, and one line in Jekyll's config."""

import pytest


@pytest.fixture(autouse=True)
def gems(machine):
    machine.env["GEM_HOME"] = str(machine.top / "gems")
    gem = machine.file("covleaf-{version}-x86_64-linux.gem")
    machine.run("gem", "install", "--local", "--no-document", gem)
    machine.write("index.md", "---\n---\n# Shop\n\n```covleaf\nvalue\n```\n")


def test_the_gem_has_the_command(machine):
    assert "75.0%" in machine.run(machine.top / "gems/bin/covleaf", "summary")


def test_jekyll(machine):
    machine.write("_config.yml", "theme: minima\nplugins: [covleaf]\n")
    machine.run("jekyll", "build")
    machine.assert_site_has_coverage("_site/index.html", "_site/coverage/index.html")


def test_jekyll_with_bundler(machine):
    machine.write("_config.yml", "theme: minima\n")
    machine.write("Gemfile", 'gem "jekyll"\ngem "minima"\ngem "covleaf", group: :jekyll_plugins\n')
    machine.run("bundle", "install", "--local")
    machine.run("jekyll", "build")
    machine.assert_site_has_coverage("_site/index.html", "_site/coverage/index.html")
