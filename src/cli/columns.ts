export const whole = (value: number): string => value.toLocaleString("en");

/** Figures go right. The last column is text, so a long path never pushes them out of line. */
export function columns(rows: readonly string[][]): string[] {
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  return rows.map((row) =>
    row.map((cell, column) => (column < row.length - 1 ? cell.padStart(widths[column]) : cell)).join("  "),
  );
}
