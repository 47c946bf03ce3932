// Expands `covleaf` fences before Docusaurus compiles a page.

/**
 * @this {import("webpack").LoaderContext<{expand(file: string, text: string): Promise<string>}>}
 * @param {string} markdown
 */
module.exports = async function loader(markdown) {
  if (!/(```|~~~) *\{?covleaf/i.test(markdown)) {
    return markdown;
  }
  // The data may change while the page does not.
  this.cacheable(false);
  return this.getOptions().expand(this.resourcePath, markdown);
};
