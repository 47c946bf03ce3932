module.exports = {
  title: "Example",
  url: "https://example.com",
  baseUrl: "/",
  trailingSlash: true,
  onBrokenLinks: "throw",
  onBrokenAnchors: "throw",
  onDuplicateRoutes: "throw",
  markdown: { hooks: { onBrokenMarkdownLinks: "throw", onBrokenMarkdownImages: "throw" } },
  future: { faster: { rspackBundler: true, swcJsLoader: true } },
  presets: [["classic", { docs: { routeBasePath: "/" }, blog: false }]],
  themeConfig: {
    navbar: { title: "Example" },
    colorMode: { respectPrefersColorScheme: true },
  },
  plugins: ["./covleaf-plugin/plugin.cjs"],
};
