// Runs covleaf for the plugin and its loader. Written by `covleaf init`.

const { spawnSync } = require("node:child_process");

/** @typedef {{siteDir: string, content: string}} Site */

/**
 * @param {Site} site
 * @param {{page?: string, markdown?: string}} request
 * @returns {{markdown: string, watch: string[]}}
 */
module.exports = function call({ siteDir, content }, request) {
  const run = spawnSync(process.env.COVLEAF ?? "covleaf", ["plugin", "docusaurus", "--quiet"], {
    input: JSON.stringify({ ...request, protocol: 1, content }),
    cwd: siteDir,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (run.status === null) {
    throw new Error(`${run.error ?? run.signal}; put covleaf on PATH, or its path in COVLEAF`);
  }
  if (run.status !== 0) {
    throw new Error(run.stderr.trim());
  }
  process.stderr.write(run.stderr);
  return JSON.parse(run.stdout);
};
