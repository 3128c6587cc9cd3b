/** Indexes into `Store.ints`. The hash covers those before `firstUnhashed`. */
export const Int = {
  tick: 0,
  live: 1,
  peak: 2,
  randomCounter: 3,
  outcome: 4,
  touching: 5,
  firstUnhashed: 6,
  tweens: 6,
  /** The place after the newest tween. */
  tweenEnd: 7,
  lasers: 8,
  trailPoints: 9,
  tasks: 10,
  runs: 11,
  runsStarted: 12,
  heapTop: 13,
  idTop: 14,
  freeId: 15,
  /** The slot after the newest body. */
  end: 16,
  /** Slots that are not holes. */
  occupied: 17,
  /** A compaction in progress has emptied the slots from `gapStart` to `gapEnd`. Both are 0 between compactions. */
  gapStart: 18,
  gapEnd: 19,
  endLastTick: 20,
  /** Every flag, and every trait, that has brought more columns into use. */
  flagsEverSet: 21,
  traitsEverSet: 22,
  /** The latest tick in which a script read where the player is, plus 1. */
  playerReadAt: 23,
  /** A site plus 1, or 0. */
  lastHitSite: 24,
  births: 25,
  /** Hostile bullets that friendly shots wore down in the latest `advance`. */
  shotDown: 26,
  /** Whether any bullet has been given health, and whether any laser has been friendly. */
  healthEverSet: 27,
  friendlyLaserEverSet: 28,
  wasCommanded: 29,
  length: 30,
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
