// Runs inside the report: sorts the table by a clicked heading, and filters it. The patterns below follow the table.
const table = document.getElementById("runs");
const [body] = table.tBodies;
const headings = [...table.tHead.rows[0].cells];
const cardOf = (row) => document.getElementById(row.querySelector("a").hash.slice(1));

function compare(a, b) {
  if (a.dataset.text !== undefined) return a.dataset.text.localeCompare(b.dataset.text, "en", { numeric: true });
  return a.dataset.value - b.dataset.value;
}

for (const [column, heading] of headings.entries()) {
  heading.addEventListener("click", () => {
    // Names start from A, and figures from the worst.
    const ascending = heading.ariaSort ? heading.ariaSort === "descending" : column === 0;
    for (const other of headings) other.ariaSort = null;
    heading.ariaSort = ascending ? "ascending" : "descending";
    const rows = [...body.rows].sort((a, b) => (ascending ? 1 : -1) * compare(a.cells[column], b.cells[column]));
    body.append(...rows);
    document.querySelector("main").append(...new Set(rows.map(cardOf)));
  });
}

document.querySelector("input").addEventListener("input", ({ target }) => {
  const wanted = target.value.trim().toLowerCase();
  for (const row of body.rows) {
    row.hidden = !`${row.firstElementChild.textContent} ${row.lastElementChild.textContent}`
      .toLowerCase()
      .includes(wanted);
    cardOf(row).hidden = true;
  }
  for (const row of body.rows) if (!row.hidden) cardOf(row).hidden = false;
});
