/** Where the metered build of QuickJS (scripts/meter-wasm.ts) keeps its counts: words below the reach of its stack. */
export const Meter = {
  /** Falls by one at every turn of any loop, and by the size of every bulk copy. Below 0, the module traps. */
  fuel: 128,
  /** The size past which a growth traps, leaving `pages` above it. */
  mostPages: 129,
  /** The size that the module believes its memory has. Lowering it undoes a growth. */
  pages: 130,
} as const;
