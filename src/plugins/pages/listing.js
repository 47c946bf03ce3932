for (const line of document.querySelectorAll(".covleaf-source [data-code]")) {
  line.append(line.getAttribute("data-code") ?? "");
  line.removeAttribute("data-code");
}
