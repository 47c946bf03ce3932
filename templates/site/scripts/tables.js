// Sorts a table by the heading that is clicked, and filters a long one by what is typed.
"use strict";
{
  /** @typedef {HTMLTableRowElement[]} Group A row, with the rows of detail that follow it. */

  const FEWEST_ROWS_TO_FILTER = 9;
  const names = new Intl.Collator("en", { numeric: true });

  /** @param {HTMLTableElement} table */
  function groupsOf(table) {
    /** @type {Group[]} */
    const groups = [];
    for (const row of table.tBodies[0].rows) {
      if (!row.classList.contains("detail") || !groups.length) {
        groups.push([]);
      }
      groups[groups.length - 1].push(row);
    }
    return groups;
  }

  /**
   * What was not measured has no value, and comes last in either direction.
   * @param {Group[]} groups @param {number} column @param {number} direction
   */
  function sorted(groups, column, direction) {
    const keyed = groups.map((group) => {
      const cell = group[0].cells[column];
      const isText = cell.matches(".name, .text");
      return { group, text: isText ? (cell.textContent ?? "") : "", value: cell.dataset.value };
    });
    keyed.sort((a, b) => {
      if (a.value === undefined || b.value === undefined) {
        const absence = Number(a.value === undefined) - Number(b.value === undefined);
        return absence || direction * names.compare(a.text, b.text);
      }
      return direction * (Number(a.value) - Number(b.value));
    });
    return keyed.map(({ group }) => group);
  }

  /**
   * A third click brings back the page's own order.
   * @param {HTMLTableElement} table @param {Group[]} groups @param {HTMLTableCellElement} heading
   */
  function sortBy(table, groups, heading) {
    const before = heading.getAttribute("aria-sort");
    table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    if (before !== "descending") {
      heading.setAttribute("aria-sort", before ? "descending" : "ascending");
      groups = sorted(groups, heading.cellIndex, before ? -1 : 1);
    }
    const body = table.tBodies[0];
    body.replaceChildren();
    groups.forEach((group) => body.append(...group));
  }

  /** @param {HTMLTableElement} table @param {Group[]} groups */
  function addSorting(table, groups) {
    for (const heading of table.querySelectorAll("th")) {
      if (!heading.classList.contains("bars")) {
        const button = document.createElement("button");
        button.append(...heading.childNodes);
        button.addEventListener("click", () => sortBy(table, groups, heading));
        heading.append(button);
      }
    }
  }

  /** @param {HTMLTableElement} table @param {Group[]} groups */
  function addFilter(table, groups) {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("table-filter"));
    const filter = document.importNode(template.content, true);
    const input = /** @type {HTMLInputElement} */ (filter.querySelector("input"));
    const count = /** @type {HTMLOutputElement} */ (filter.querySelector("output"));
    input.addEventListener("input", () => {
      const terms = input.value.toLowerCase().match(/\S+/g) ?? [];
      let shown = 0;
      for (const group of groups) {
        const cells = group.flatMap((row) => [...row.querySelectorAll(".name, .text, .never")]);
        const text = cells.map((cell) => cell.textContent?.toLowerCase()).join(" ");
        const matches = terms.every((term) => text.includes(term));
        group.forEach((row) => (row.hidden = !matches));
        shown += Number(matches);
      }
      count.value = terms.length ? `${shown} / ${groups.length}` : "";
    });
    table.parentElement?.before(filter);
  }

  for (const table of document.querySelectorAll("table")) {
    const groups = table.matches(".data") ? groupsOf(table) : [];
    if (groups.length > 1) {
      addSorting(table, groups);
    }
    if (groups.length >= FEWEST_ROWS_TO_FILTER) {
      addFilter(table, groups);
    }
  }
}
