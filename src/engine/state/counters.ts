/** Indexes into `Store.ints`. Those from `firstUnhashed` on describe where things lie, or serve the tools. */
export const Int = {
  tick: 0,
  live: 1,
  peak: 2,
  randomCounter: 3,
  outcome: 4,
  touching: 5,
  tweens: 6,
  lasers: 7,
  trailPoints: 8,
  tasks: 9,
  runs: 10,
  runsStarted: 11,
  heapTop: 12,
  idTop: 13,
  freeId: 14,
  firstUnhashed: 15,
  /** The slot after the newest body. */
  end: 15,
  /** Slots that are not holes. */
  occupied: 16,
  /** A compaction in progress has emptied the slots from `gapStart` to `gapEnd`. Both are 0 between compactions. */
  gapStart: 17,
  gapEnd: 18,
  endLastTick: 19,
  /** Every flag that has brought more columns into use. */
  flagsEverSet: 20,
  /** The latest tick in which a script read where the player is, plus 1. */
  playerReadAt: 21,
  /** A site plus 1, or 0. */
  lastHitSite: 22,
  /** -1 once any body has been set to bounce or wrap. */
  edgesEverMatter: 23,
  length: 24,
} as const;

/** Indexes into `Store.reals`. */
export const Real = {
  fired: 0,
  dropped: 1,
  hits: 2,
  grazes: 3,
  score: 4,
  playerX: 5,
  playerY: 6,
  playerFromX: 7,
  playerFromY: 8,
  hitRadius: 9,
  grazeRadius: 10,
  touchedBy: 11,
  firstUnhashed: 12,
  /** The largest radius that any hostile bullet has had, and any friendly one. */
  largestRadius: 12,
  largestShot: 13,
  length: 14,
} as const;
