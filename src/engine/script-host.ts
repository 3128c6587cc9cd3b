/** How the script layer plugs into a world, so that the engine need not import it. */
export interface PatternSet {
  readonly warnings: readonly string[];
}
