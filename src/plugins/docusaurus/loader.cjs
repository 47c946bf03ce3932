// Expands `covleaf` fences before Docusaurus compiles a page. Written by `covleaf init`.

const path = require("node:path");
const call = require("./call.cjs");

/**
 * @this {import("webpack").LoaderContext<import("./call.cjs").Site>}
 * @param {string} markdown
 */
module.exports = function loader(markdown) {
  if (!/(```|~~~) *\{?covleaf/i.test(markdown)) {
    return markdown;
  }
  const site = this.getOptions();
  const reply = call(site, { page: path.relative(site.content, this.resourcePath), markdown });
  // The data may change while the page does not.
  this.cacheable(false);
  return reply.markdown;
};
