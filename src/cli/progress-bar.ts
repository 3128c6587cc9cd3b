const BAR_CELLS = 28;

/** One line on stderr that redraws itself. It shows nothing unless stderr is a terminal. */
export const progressBar = {
  show(fraction: number, label: string): void {
    if (!process.stderr.isTTY) return;
    const filled = Math.round(fraction * BAR_CELLS);
    const line = `${"█".repeat(filled)}${"░".repeat(BAR_CELLS - filled)} ${label}`;
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  },
  clear(): void {
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  },
};
