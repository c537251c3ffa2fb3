// Sorting, filtering and folding. The page says all that it has to without this.
"use strict";
for (const table of document.querySelectorAll("table")) {
  const body = table.tBodies[0];
  const headings = table.tHead.querySelectorAll("th");
  for (const heading of body.rows.length > 2 ? headings : []) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      const isNumber = heading.classList.contains("number");
      const before = heading.getAttribute("aria-sort");
      const descends = before ? before === "ascending" : isNumber;
      const keyOf = (row) => {
        const cell = row.cells[heading.cellIndex];
        return isNumber ? cell.dataset.sort : cell.textContent;
      };
      const compare = (left, right) => {
        const [a, b] = [keyOf(left), keyOf(right)];
        if (!a || !b) return !a - !b;
        return (isNumber ? a - b : a.localeCompare(b)) * (descends ? -1 : 1);
      };
      body.append(...[...body.rows].sort(compare));
      headings.forEach((other) => other.removeAttribute("aria-sort"));
      heading.setAttribute("aria-sort", descends ? "descending" : "ascending");
    });
  }
  if (body.rows.length > 15) {
    const filter = document.createElement("input");
    filter.type = "search";
    filter.placeholder = filter.ariaLabel = `Filter ${body.rows.length} rows`;
    filter.addEventListener("input", () => {
      const sought = filter.value.toLowerCase();
      for (const row of body.rows) {
        row.hidden = !`${row.textContent} ${row.cells[0].title}`.toLowerCase().includes(sought);
      }
    });
    table.parentNode.before(filter);
  }
  if (body.rows.length > 24) {
    const unfold = document.createElement("button");
    const toggle = () => {
      const isFolded = table.parentNode.classList.toggle("folded");
      unfold.textContent = isFolded ? `Show all ${body.rows.length} rows` : "Show fewer";
    };
    unfold.className = "unfold";
    unfold.addEventListener("click", toggle);
    table.parentNode.after(unfold);
    toggle();
  }
}
