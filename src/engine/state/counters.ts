/** Indexes into `Store.ints`. The hash covers those before `firstUnhashed`. */
export const Int = {
  tick: 0,
  live: 1,
  peak: 2,
  randomCounter: 3,
  outcome: 4,
  touching: 5,
  firstUnhashed: 6,
  /** The kernels keep these four, in this order. */
  tweens: 6,
  topTweenPage: 7,
  freeTweenPage: 8,
  tweenPagesInUse: 9,
  lasers: 10,
  trailPoints: 11,
  tasks: 12,
  runs: 13,
  runsStarted: 14,
  heapTop: 15,
  idTop: 16,
  freeId: 17,
  /** The slot after the newest body. */
  end: 18,
  /** Slots that are not holes. */
  occupied: 19,
  /** A compaction in progress has emptied the slots from `gapStart` to `gapEnd`. Both are 0 between compactions. */
  gapStart: 20,
  gapEnd: 21,
  endLastTick: 22,
  /** Every flag, and every trait, that has brought more columns into use. */
  flagsEverSet: 23,
  traitsEverSet: 24,
  /** The latest tick in which a script read where the player is, plus 1. */
  playerReadAt: 25,
  /** A site plus 1, or 0. */
  lastHitSite: 26,
  births: 27,
  /** Hostile bullets that friendly shots wore down in the latest `advance`. */
  shotDown: 28,
  /** Whether any bullet has been given health, and whether any laser has been friendly. */
  healthEverSet: 29,
  friendlyLaserEverSet: 30,
  wasCommanded: 31,
  length: 32,
} as const;

/** Indexes into `Store.reals`, likewise. */
export const Real = {
  fired: 0,
  dropped: 1,
  hits: 2,
  grazes: 3,
  score: 4,
  playerX: 5,
  playerY: 6,
  hitRadius: 7,
  grazeRadius: 8,
  firstUnhashed: 9,
  playerFromX: 9,
  playerFromY: 10,
  touchedBy: 11,
  /** The largest radius that any hostile bullet has had, and any friendly one. */
  largestRadius: 12,
  largestShot: 13,
  length: 14,
} as const;
