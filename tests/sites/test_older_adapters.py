"""The adapters that users copied from release 1.0 work with today's program."""

import shutil

from real_sites import shapes
from real_sites.comparing import assert_links_hold
from real_sites.generators import Site, releases
from real_sites.pages import first_cells, read_pages


@releases("mkdocs", "sphinx", "jekyll", "hugo", "docusaurus")
def test_a_site_that_was_set_up_then_builds(covleaf, generator):
    shapes.write_project(covleaf)
    covleaf.write("covleaf.yml", "")
    site = Site(covleaf, generator)
    shutil.copytree(covleaf.checkout / "tests/fixtures/adapters-v1" / generator.name,
                    site.directory, dirs_exist_ok=True)
    site.build()
    pages = read_pages(site.public)
    assert {"lib", "src"} <= first_cells(pages["/"]) & first_cells(pages["/coverage/"])
    assert_links_hold(site, pages)
