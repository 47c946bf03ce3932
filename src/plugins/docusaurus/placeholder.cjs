// What stands in for covleaf's pages where they cannot be had.

const fs = require("node:fs");
const path = require("node:path");

const NOT_INSTALLED = "covleaf is not installed; put it on PATH, or its path in COVLEAF";
const HEAD = "---\ncustom_edit_url: null\ncovleaf: placeholder\n---\n\n# Coverage\n\n";
const ANY_FENCE = /^([ \t>*+\d.-]*)(`{3,}|~{3,})([^`\n]*)\n.*?^[ \t>]*\2/gms;

/** @param {string} file */
function isPlaceholder(file) {
  return fs.existsSync(file) && fs.readFileSync(file, "utf8").startsWith(HEAD);
}

/** @param {string} file */
function removePlaceholder(file) {
  if (isPlaceholder(file)) {
    fs.rmSync(file);
  }
}

/**
 * Writes a page for as long as Docusaurus runs, unless there is one.
 * @param {string} file
 * @param {string} text
 */
function writePlaceholder(file, text) {
  if (!fs.existsSync(file)) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, `${HEAD}${text}\n`);
  }
  process.on("exit", () => removePlaceholder(file));
}

/**
 * A plain value in the nearest config, and that file's directory.
 * @param {string} directory
 * @param {string} key
 * @returns {[string, string]}
 */
function readSetting(directory, key) {
  const files = ["covleaf.yml", "covleaf.yaml"].map((name) => path.join(directory, name));
  const config = files.find((file) => fs.existsSync(file));
  const above = path.dirname(directory);
  if (!config && above !== directory && !fs.existsSync(path.join(directory, ".git"))) {
    return readSetting(above, key);
  }
  const text = config ? fs.readFileSync(config, "utf8") : "";
  const found = text.match(RegExp(`^\ufeff?${key}: *["']?([^"'#\n]*)`, "m"));
  return [directory, found?.[1].trim() ?? ""];
}

/**
 * Where the program would put its overview, relative to `content`.
 * @param {string} siteDir
 * @param {string} content
 */
function overviewPath(siteDir, content) {
  const [root, out] = readSetting(siteDir, "out");
  const below = path.relative(content, path.resolve(root, out)).replaceAll(path.sep, "/");
  const isInside = out && below && !below.startsWith("..") && !path.isAbsolute(below);
  const has = (/** @type {string} */ name) => fs.existsSync(path.join(content, name));
  const isOurs =
    has("coverage/.covleaf-manifest") || isPlaceholder(path.join(content, "coverage/index.md"));
  const isTaken = has("coverage.md") || (has("coverage/index.md") && !isOurs);
  return `${isInside ? below : isTaken ? "test-coverage" : "coverage"}/index.md`;
}

/**
 * Answers in place of a program that is not installed.
 * @param {string} siteDir
 * @param {string} content
 * @returns {import("./program.cjs").Program}
 */
function absentProgram(siteDir, content) {
  const isStrict = /^(true|yes|on)$/i.test(readSetting(siteDir, "strict")[1]);
  if (isStrict || !["", "0"].includes(process.env.COVLEAF_STRICT ?? "")) {
    throw new Error(NOT_INSTALLED);
  }
  console.warn(`covleaf: the site gets a placeholder: ${NOT_INSTALLED}`);
  const overview = overviewPath(siteDir, content);
  writePlaceholder(
    path.join(content, overview),
    "covleaf was not installed when this site was built, so it has no coverage pages.",
  );
  return {
    ask: async ({ markdown = "" }) => ({
      navigation: [overview],
      watch: [],
      markdown: markdown.replace(ANY_FENCE, (fence, margin, _, info) =>
        /^ *\{?covleaf/i.test(info)
          ? `${margin}*Coverage is not shown, since covleaf is not installed.*`
          : fence,
      ),
    }),
    close() {},
  };
}

module.exports = { absentProgram, overviewPath, removePlaceholder, writePlaceholder };
