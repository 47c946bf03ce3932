// Adds covleaf's pages to a Docusaurus site. The package is `plugins: ["covleaf"]`, and the copy
// that `covleaf init` writes is `plugins: ["./covleaf-plugin/plugin.cjs"]`.

const fs = require("node:fs");
const path = require("node:path");
const { absentProgram, overviewPath, removePlaceholder } = require("./placeholder.cjs");
const { startProgram } = require("./program.cjs");
const { fillGaps, releaseCopies } = require("./versions.cjs");

/**
 * @param {import("@docusaurus/types").DocusaurusConfig} config
 * @returns {string}
 */
function docsDirectory({ presets }) {
  const options = /** @type {{docs?: {path?: string}}[]} */ (presets.flat());
  return options.find((preset) => preset?.docs?.path)?.docs?.path ?? "docs";
}

/**
 * @param {import("@docusaurus/types").LoadContext} context
 * @param {{docs?: string}} options
 * @returns {Promise<import("@docusaurus/types").Plugin>}
 */
module.exports = async function covleaf({ siteDir, siteConfig }, options) {
  const content = path.resolve(siteDir, options.docs ?? docsDirectory(siteConfig));

  /** Reads the data and writes the pages. */
  async function open() {
    const program = (await startProgram(siteDir, content)) ?? absentProgram(siteDir, content);
    return { program, site: await program.ask({}) };
  }

  removePlaceholder(path.join(content, overviewPath(siteDir, content)));
  // Now, since by loadContent the docs plugin has already listed its files.
  let session = open();
  const { navigation, watch } = (await session).site;
  const ours = path.posix.dirname(navigation[0]);
  fillGaps(siteDir, ours);
  process.on("exit", () => releaseCopies(siteDir, ours));

  function reopen() {
    session.then(({ program }) => program.close()).catch(() => {});
    session = open();
    // The data may be half written, so the server goes on.
    session.catch((error) => console.error(String(error)));
  }

  /**
   * @param {string} file
   * @param {string} markdown
   */
  async function expand(file, markdown) {
    const asked = session;
    const { program } = await asked;
    const page = path.relative(content, file).replaceAll(path.sep, "/");
    try {
      return (await program.ask({ page, markdown })).markdown;
    } catch (error) {
      if (asked === session) {
        reopen(); // a faulty fence has ended the program, and the writer will mend it
      }
      throw error;
    }
  }

  return {
    name: "covleaf",
    getClientModules: () => [path.join(__dirname, "client.mjs")],
    // Docusaurus cannot watch in a missing directory, and test tools often delete theirs.
    getPathsToWatch() {
      for (const file of watch) {
        fs.unwatchFile(file);
        fs.watchFile(file, { interval: 500, persistent: false }, (now, before) => {
          if (now.mtimeMs !== before.mtimeMs) {
            reopen();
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
            use: { loader: path.join(__dirname, "loader.cjs"), options: { expand } },
          },
        ],
      },
    }),
  };
};
