// Adds covleaf's pages to a Docusaurus site. Written by `covleaf init`.
//
//   plugins: ["./covleaf-plugin/plugin.cjs"],

const fs = require("node:fs");
const path = require("node:path");
const call = require("./call.cjs");

/**
 * @param {import("@docusaurus/types").LoadContext} context
 * @param {{docs?: string}} options
 * @returns {import("@docusaurus/types").Plugin}
 */
module.exports = function covleaf({ siteDir }, { docs = "docs" }) {
  const site = { siteDir, content: path.resolve(siteDir, docs) };
  // Now, since by loadContent the docs plugin has already listed its files.
  const { watch } = call(site, {});
  const refresh = () => {
    try {
      call(site, {});
    } catch (error) {
      console.error(String(error)); // the data may be half written, so the server goes on
    }
  };
  return {
    name: "covleaf",
    // Docusaurus cannot watch in a missing directory, and test tools often delete theirs.
    getPathsToWatch() {
      for (const file of watch) {
        fs.unwatchFile(file);
        fs.watchFile(file, { interval: 500, persistent: false }, (now, before) => {
          if (now.mtimeMs !== before.mtimeMs) {
            refresh();
          }
        });
      }
      return [];
    },
    configureWebpack: () => ({
      module: {
        rules: [
          {
            // Not `test`, by which Docusaurus finds the rules that compile Markdown.
            resource: /\.mdx?$/,
            exclude: /node_modules/,
            enforce: "pre",
            use: { loader: path.join(__dirname, "loader.cjs"), options: site },
          },
        ],
      },
    }),
  };
};
