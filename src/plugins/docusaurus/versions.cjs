// `docusaurus docs:version` copies our pages with the other docs, and names them in a sidebar.

const fs = require("node:fs");
const path = require("node:path");
const { writePlaceholder } = require("./placeholder.cjs");

/** @param {string} siteDir */
function versionsOf(siteDir) {
  const directory = path.join(siteDir, "versioned_docs");
  return (fs.existsSync(directory) ? fs.readdirSync(directory) : []).map((version) => ({
    docs: path.join(directory, version),
    sidebars: path.join(siteDir, "versioned_sidebars", `${version}-sidebars.json`),
  }));
}

/**
 * The copies are that version's coverage for good, so git must no longer ignore them.
 * @param {string} siteDir
 * @param {string} ours the directory of our pages, within the docs
 */
function releaseCopies(siteDir, ours) {
  for (const { docs } of versionsOf(siteDir)) {
    if (fs.existsSync(path.join(docs, ours, ".covleaf-manifest"))) {
      for (const name of [".gitignore", "embedded", ".covleaf-manifest"]) {
        fs.rmSync(path.join(docs, ours, name), { force: true, recursive: true });
      }
    }
  }
}

/**
 * For a version whose copies were never committed.
 * @param {string} siteDir
 * @param {string} ours
 */
function fillGaps(siteDir, ours) {
  for (const { docs, sidebars } of versionsOf(siteDir)) {
    const text = fs.existsSync(sidebars) ? fs.readFileSync(sidebars, "utf8") : "";
    for (const [, id] of text.matchAll(/"([^"]*)"/g)) {
      const below = id.startsWith(ours) ? id.slice(ours.length) : "";
      if (/^\/(index|(modules|files)\/[\w-]+)$/.test(below)) {
        writePlaceholder(path.join(docs, `${id}.md`), "No coverage was kept for this version.");
      }
    }
  }
}

module.exports = { fillGaps, releaseCopies };
