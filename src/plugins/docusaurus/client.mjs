// Makes a listing's code text that a reader can find and copy. Pages keep it in attributes, out of
// the site's search, and React runs no script that a page holds.

export function onRouteDidUpdate() {
  for (const line of document.querySelectorAll(".covleaf-source [data-code]")) {
    line.append(line.getAttribute("data-code") ?? "");
    line.removeAttribute("data-code");
  }
}
