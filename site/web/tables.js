// Sorts, filters and shortens tables, and shows their odds at the difficulty that the reader picks.
"use strict";

(() => {
  const { element, folded } = wiki;
  const collator = new Intl.Collator("en", { numeric: true });
  const figureOf = (cell) => (cell.dataset.n === undefined ? null : Number(cell.dataset.n));

  class LiveTable {
    constructor(scroller, portion) {
      this.table = scroller.firstElementChild;
      this.body = this.table.tBodies[0];
      this.rows = [...this.body.rows];
      this.words = [];
      // A button for a few more rows would save nothing.
      this.limit = this.rows.length > portion * 1.4 ? portion : Infinity;
      this.more = element("button", { type: "button", class: "more" });
      this.more.onclick = () => {
        this.limit = Infinity;
        this.show();
        scroller.focus({ preventScroll: true });
      };
      this.none = element("p", { role: "status" });
      scroller.after(this.none, this.more);
      this.heads = [...this.table.tHead.rows[0].cells];
      if (this.rows.length > 1) this.heads.forEach((head) => this.offerSorting(head));
      if (this.rows.length > 15 || portion > 100) scroller.before(this.filterField(scroller));
      this.show();
    }

    offerSorting(head) {
      const button = element("button", { type: "button" }, head.textContent);
      button.onclick = () => {
        const rises = head.getAttribute("aria-sort") !== "ascending";
        this.heads.forEach((each) => each.removeAttribute("aria-sort"));
        head.setAttribute("aria-sort", rises ? "ascending" : "descending");
        this.sort();
      };
      head.replaceChildren(button);
    }

    filterField(scroller) {
      const label = `Filter: ${scroller.getAttribute("aria-label")}`;
      const field = element("input", { type: "search", class: "filter", placeholder: "Filter", "aria-label": label });
      field.oninput = () => {
        this.words = folded(field.value).split(/\s+/).filter(Boolean);
        this.show();
      };
      return field;
    }

    // By the column that was chosen, or else by the odds in the last. Empty cells come last.
    sort() {
      const head = this.heads.find((each) => each.hasAttribute("aria-sort"));
      const column = (head ?? this.heads.at(-1)).cellIndex;
      const sign = head?.getAttribute("aria-sort") === "ascending" ? 1 : -1;
      const keyed = this.rows.map((row) => [row, figureOf(row.cells[column]), row.cells[column].textContent]);
      keyed.sort(([, a, aText], [, b, bText]) =>
        Number(!aText) - Number(!bText) || sign * (a !== null && b !== null ? a - b : collator.compare(aText, bText)));
      this.rows = keyed.map(([row]) => row);
      this.show();
    }

    show() {
      const fits = (row) => {
        const text = folded([...row.cells].map((cell) => cell.textContent).join(" "));
        return this.words.every((word) => text.includes(word));
      };
      const fitting = this.words.length > 0 ? this.rows.filter(fits) : this.rows;
      this.body.replaceChildren(...fitting.slice(0, this.limit));
      this.more.hidden = fitting.length <= this.limit;
      this.more.textContent = `Show all ${fitting.length.toLocaleString("en")}`;
      this.none.textContent = fitting.length > 0 ? "" : "No row has all those words.";
    }
  }

  // Each step is the least difficulty, the figure, the class and the text.
  const stepsOf = (cell) => cell.dataset.steps.split(";").map((step) => step.split("|"));
  const stepped = [...document.querySelectorAll("[data-steps]")].map((cell) => [cell, stepsOf(cell)]);
  const scrollers = [...document.querySelectorAll(".scroller")];
  const changing = scrollers.map((each) => each.querySelector("[data-steps]") !== null);
  const isIndex = scrollers.length === 1 && !document.querySelector(".kind");
  const tables = scrollers.map((each) => new LiveTable(each, isIndex ? 200 : 25));

  const lines = [...document.querySelectorAll("[data-difficulty]")];
  if (lines.length === 0) return;
  const starts = [...new Set(stepped.flatMap(([, steps]) => steps.map(([from]) => Number(from))))].sort((a, b) => a - b);
  const rangeText = (from, next) => {
    if (next === undefined) return `${from} or more`;
    return next === from + 1 ? `${from}` : `${from} to ${next - 1}`;
  };
  const choices = lines.map((line) => {
    const options = starts.map((from, i) => element("option", { value: from }, rangeText(from, starts[i + 1])));
    const choice = element("select", {}, ...options);
    choice.onchange = () => showAt(Number(choice.value));
    line.replaceChildren(element("label", {}, "On a map of difficulty ", choice));
    return choice;
  });

  function showAt(difficulty) {
    for (const choice of choices) choice.value = starts.findLast((from) => from <= difficulty) ?? starts[0];
    for (const [cell, steps] of stepped)
      [, cell.dataset.n, cell.className, cell.textContent] = steps.findLast(([from]) => from <= difficulty) ?? steps[0];
    tables.filter((_, i) => changing[i]).forEach((table) => table.sort());
  }
  showAt(Number.parseInt(wiki.asked.get("difficulty") ?? lines[0].dataset.difficulty, 10));
})();
