// Adds covleaf's pages to a Docusaurus site. Written by `covleaf init`.
//
//   plugins: ["./covleaf-plugin/plugin.cjs"],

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
  let loads = 0;
  return {
    name: "covleaf",
    getPathsToWatch: () => watch,
    loadContent() {
      if (loads++ > 0) {
        call(site, {});
      }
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
