// The search box of every page. Its index is loaded at first use, in parts, and as scripts, since a
// page that was opened from disk may not fetch.
"use strict";
{
  /**
   * @typedef {[name: string, url: string, percent: string]} Place
   * @typedef {[path: string, url: string, functions: [name: string, line: number][]]} Functions
   * @typedef {{modules?: Place[], files?: Place[], functions?: Functions[], more: boolean}} Part
   * @typedef {{name: string, lower: string, url: string, detail: string, line: number}} Entry
   */

  const MOST_RESULTS = 50;

  const form = /** @type {HTMLFormElement} */ (document.getElementById("search"));
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const list = /** @type {HTMLElement} */ (form.querySelector("[role=listbox]"));
  const status = /** @type {HTMLElement} */ (form.querySelector("[role=status]"));
  const popup = /** @type {HTMLElement} */ (list.parentElement);
  const words = form.dataset;

  /** @type {Entry[]} */
  const entries = [];
  let parts = 0;
  let isComplete = false;

  /** What the query has found among the entries before `searched`. */
  let found = nothingFound();

  function nothingFound() {
    return { searched: 0, count: 0, best: /** @type {{entry: Entry, rank: number}[]} */ ([]) };
  }

  function loadNextPart() {
    const script = document.createElement("script");
    script.src = `${words.root}search/${parts++}.js`;
    script.onerror = () => receive({ more: false });
    document.head.append(script);
  }

  /** @param {string} name @param {string} url @param {string} detail */
  function add(name, url, detail, line = 0) {
    entries.push({ name, lower: name.toLowerCase(), url, detail, line });
  }

  /** @param {Part} part */
  function receive(part) {
    part.modules?.forEach(([name, url, percent]) => add(name, url, `${words.module} · ${percent}`));
    part.files?.forEach(([name, url, percent]) => add(name, url, `${words.file} · ${percent}`));
    for (const [path, url, functions] of part.functions ?? []) {
      functions.forEach(([name, line]) => add(name, url, path, line));
    }
    isComplete = !part.more;
    if (part.more) {
      loadNextPart();
    }
    if (document.activeElement === input) {
      search();
    }
  }

  /**
   * Lower is better: a whole word, then the start of one, then any match; and among those, short
   * names first.
   * @param {string} name @param {string} term
   */
  function rankOf(name, term) {
    const start = name.lastIndexOf(term);
    const startsWord = !/\w/.test(name.charAt(start - 1));
    const endsWord = !/\w/.test(name.charAt(start + term.length));
    return (startsWord ? (endsWord ? 0 : 1) : 2) * 1e6 + name.length;
  }

  function search() {
    const terms = input.value.toLowerCase().replaceAll("\\", "/").match(/\S+/g) ?? [];
    const { best } = found;
    for (; terms.length && found.searched < entries.length; found.searched++) {
      const entry = entries[found.searched];
      if (!terms.every((term) => entry.lower.includes(term))) {
        continue;
      }
      found.count++;
      const rank = rankOf(entry.lower, terms[terms.length - 1]);
      if (best.length < MOST_RESULTS || rank < best[MOST_RESULTS - 1].rank) {
        best.push({ entry, rank });
        best.sort((a, b) => a.rank - b.rank).splice(MOST_RESULTS);
      }
    }
    list.replaceChildren(...best.map(({ entry }, index) => optionFor(entry, index)));
    list.hidden = !best.length;
    status.textContent = describeSearch();
    select(list.firstElementChild);
    setOpen(terms.length > 0);
  }

  function describeSearch() {
    if (!isComplete) {
      return words.busy ?? "";
    }
    if (found.count > MOST_RESULTS) {
      return `${found.count - MOST_RESULTS} ${words.more}`;
    }
    return found.count ? "" : (words.none ?? "");
  }

  /** @param {Entry} entry @param {number} index */
  function optionFor({ name, url, detail, line }, index) {
    const option = document.createElement("a");
    option.href = `${words.root}${url}${line ? `#L${line}` : ""}`;
    option.id = `search-result-${index}`;
    option.tabIndex = -1;
    option.setAttribute("role", "option");
    option.appendChild(document.createElement("code")).textContent = name;
    option.appendChild(document.createElement("small")).textContent = detail;
    return option;
  }

  /** @returns {HTMLElement | null} */
  function selected() {
    return list.querySelector("[aria-selected]");
  }

  /** @param {Element | null | undefined} option */
  function select(option) {
    selected()?.removeAttribute("aria-selected");
    input.setAttribute("aria-activedescendant", option?.id ?? "");
    option?.setAttribute("aria-selected", "true");
    option?.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    popup.hidden = !isOpen;
    input.setAttribute("aria-expanded", String(isOpen && !list.hidden));
  }

  input.addEventListener("focus", () => (parts ? search() : loadNextPart()));
  input.addEventListener("blur", () => setOpen(false));
  input.addEventListener("input", () => {
    found = nothingFound();
    search();
  });
  input.addEventListener("keydown", (event) => {
    if (event.key === "ArrowDown") {
      select(selected()?.nextElementSibling ?? list.firstElementChild);
      event.preventDefault();
    } else if (event.key === "ArrowUp") {
      select(selected()?.previousElementSibling ?? list.lastElementChild);
      event.preventDefault();
    } else if (event.key === "Escape") {
      input.blur();
    }
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    selected()?.click();
  });
  // The box must keep the focus, or the results would close before the click arrives.
  popup.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", () => input.blur());
  document.addEventListener("keydown", (event) => {
    const isTyping = document.activeElement?.matches("input[type=search]");
    if (event.key === "/" && !isTyping && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      input.focus();
      input.select();
    }
  });

  Object.assign(window, { covleafSearch: receive });
  form.hidden = false;
}
