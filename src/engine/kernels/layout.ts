// What the kernels and the TypeScript around them agree on. This file is valid in both languages.

// ---- A body's `meta` word: its look (see ../looks.ts) in the low 19 bits, then these flags. A hole is 0.
export const LOOK = (1 << 19) - 1;
export const STYLE = 31;
/** In place of a stock style: the number is in the column `OWN_STYLE`. */
export const STYLE_IS_OWN = 31;
export const COLOR = 15 << 5;
export const SIZE = 511 << 9;
export const GHOST = 1 << 18;
export const ALIVE = 1 << 19;
/** It has an id, and so can have a handle, scripts and tweens. */
export const TRACKED = 1 << 20;
/** Its displacement must be worked out again from its angle and speed. So is every body that is waiting or frozen. */
export const STALE = 1 << 21;
/** Its accel, turn and speed limits are in use. Without the flag those columns hold anything. */
export const CURVED = 1 << 22;
/** Likewise for its drift and pull. */
export const DRIFTING = 1 << 23;
/** Newborn or delayed. */
export const WAITING = 1 << 24;
export const FROZEN = 1 << 25;
export const GRAZED = 1 << 26;
export const HIT = 1 << 27;
export const FRIENDLY = 1 << 28;
/** Its traits and timers are in use. */
export const EXTRA = 1 << 29;
/** An emitter or the player: never counted, drawn or culled. */
export const UNLISTED = 1 << 30;
/** A laser, a trail, a child, or a body whose position is tweened: rigs.ts finishes its every tick. */
export const RIGGED = 1 << 31;

// ---- The `TRAITS` word of a body with the flag `EXTRA`. Its low bits are an index into `EDGES`.
export const EDGE = 7;
export const KEPT = 1 << 3;
/** It bounces or wraps. */
export const BOUNCING = 1 << 4;
export const ENTERING = 1 << 5;
/** A pattern fired this friendly shot, so its `OWNER` is a run and no payload. */
export const OF_RUN = 1 << 6;
/** It was given a colour, though perhaps the default. */
export const TINTED = 1 << 7;
export const SPINNING = 1 << 8;
// Each of these brings columns into use.
export const COUNTS_BOUNCES = 1 << 9;
export const CHILD = 1 << 10;
export const LASER = 1 << 11;
export const TRAILING = 1 << 12;
export const DRESSED = 1 << 13;
/** It has one of the properties that no kernel reads. */
export const RARE = 1 << 14;

// ---- Columns, by slot. The first thirteen have the numbers of their properties.
export const X = 0;
export const Y = 1;
export const ANGLE = 2;
export const SPEED = 3;
export const ACCEL = 4;
export const TURN = 5;
export const MIN_SPEED = 6;
export const MAX_SPEED = 7;
export const DRIFT_X = 8;
export const DRIFT_Y = 9;
export const AX = 10;
export const AY = 11;
export const SCALE = 12;
/** Whole turns taken out of the angle, which keeps a wound-up angle precise. */
export const WINDINGS = 13;
export const DX = 14;
export const DY = 15;
export const OWNER = 16;
export const MARK = 17;
export const ID = 18;
/** How many bodies were born before it, which names it for the tools. */
export const BIRTH = 19;
export const META = 20;
export const TRAITS = 21;
/** The next tick in which one of its three timers acts. */
export const DUE = 22;
export const FIRST_TICK = 23;
export const HARMFUL_TICK = 24;
export const LAST_TICK = 25;
/** Those above lie end to end. The others get their memory when a body first needs them. */
export const BASE_COLUMNS = 26;
/** Where a rigged body stood, and pointed, when the last tick ended. */
export const LAST_X = 26;
export const LAST_Y = 27;
export const LAST_ANGLE = 28;
export const BOUNCES = 29;
export const PARENT_ID = 30;
export const PARENT_GENERATION = 31;
/** Where the parent stood when the body last followed it. */
export const PARENT_X = 32;
export const PARENT_Y = 33;
export const ORBIT = 34;
export const LENGTH = 35;
export const WIDTH = 36;
/** How far a laser swung in the latest tick. */
export const SWING = 37;
/** The first word of its trail in the heap. */
export const TRAIL = 38;
export const ALPHA = 39;
export const SPIN = 40;
/** How far `SPIN` has turned the picture, in degrees. */
export const ROTATION = 41;
export const OWN_STYLE = 42;
/** 0 for a stock colour. */
export const OWN_COLOR = 43;
/** The rare properties of ../properties.ts are numbered from here. */
export const NAMED_COLUMNS = 44;
export const MOST_COLUMNS = 128;
export const NEVER = 0x7fffffff;

// ---- A column's entry in the table at `COLUMN_TABLE`, in words.
export const COLUMN_WORDS = 8;
export const COLUMN_ADDRESS = 0;
/** The flag and the trait that a body needs for the column to mean anything. Either may be 0. */
export const COLUMN_FLAG = 1;
export const COLUMN_TRAIT = 2;
export const COLUMN_DEFAULT = 3;
/** What tells it apart in the hash, or 0 if it is left out. */
export const COLUMN_SALT = 4;
export const COLUMN_IS_FLOAT = 5;

// ---- Rows: the slots from `FIRST_SLOT` on, in the stretches that threads share out and frames are written in.
export const FIRST_SLOT = 4;
export const ROW_SHIFT = 10;
export const ROW_SLOTS = 1 << ROW_SHIFT;
export const ROW_WORDS = 4;
/** The value of `P_SERIAL` when the row last did anything but fly straight on. */
export const ROW_SERIAL = 0;
/** How many entries the latest kernel left for scalar code, in the list from the row's first slot on. */
export const ROW_LISTED = 1;
/** The flag `RIGGED` and the traits that the sweep saw in it. */
export const ROW_KINDS = 2;
/** An entry is a slot, plus these. */
export const SLOT_MASK = (1 << 22) - 1;
export const GOES = 1 << 22;
export const AT_EDGE = 1 << 23;

// ---- The parameter block, in words from address 0.
export const P_COLUMNS = 0;
export const P_COLUMN_STRIDE = 1;
export const P_COLUMN_COUNT = 2;
export const P_SLOT_OF_ID = 3;
export const P_GENERATIONS = 4;
export const P_FIRST_TWEENS = 5;
export const P_HEAP = 6;
export const P_ROWS = 7;
/** A bit for each slot from `FIRST_SLOT` on, set when its bullet dies. */
export const P_GONE = 8;
/** Where a kernel lists slots for scalar code. */
export const P_LIST = 9;
export const P_TICK = 11;
export const P_END = 12;
/** Whether large bullets and lasers stay while any of them could show: see `corrections` in ../rules.ts. */
export const P_CULLS_BY_SIZE = 13;
// The frame being written: addresses, which are 0 without one.
export const P_MOTION = 14;
export const P_LOOKS = 15;
export const P_DRESS = 16;
export const P_FRAME_SERIALS = 17;
export const P_FRAME_STAMPS = 18;
export const P_FRAME_DRESSED = 19;
export const P_SERIAL = 20;
export const P_STAMP = 21;
/** A row counts as changed once in this many ticks plus one, a power of two. */
export const P_REFRESH_MASK = 22;
/** The address of the pages, how many there is room for, and the address of `Int.tweens`. */
export const P_TWEENS = 23;
export const P_TWEEN_PAGES = 24;
export const P_TWEEN_COUNTERS = 25;
// Results, which the kernels add to.
export const P_CULLED = 32;
export const P_HITS = 33;
export const P_GRAZES = 34;
export const P_TOUCHING = 35;
export const P_TOUCHED_SLOT = 36;
export const P_CONTACTS = 37;
export const P_FOLLOWED_PLAYER = 38;
export const P_LOOKED = 39;
/** Two words. */
export const P_DIGEST = 40;
// Floats.
export const P_WIDTH = 48;
export const P_HEIGHT = 49;
export const P_MARGIN = 50;
export const P_PLAYER_X = 51;
export const P_PLAYER_Y = 52;
export const P_PLAYER_DX = 53;
export const P_PLAYER_DY = 54;
export const P_HIT_RADIUS = 55;
export const P_GRAZE_RADIUS = 56;
/** No bullet that ends farther than this, plus its own move, from the player can have touched. */
export const P_REACH = 57;
export const P_SHOT_RADIUS = 58;
export const P_LARGEST_SHOT = 59;
/** Bullets are culled beyond these. */
export const P_LOW = 60;
export const P_RIGHT = 61;
export const P_BOTTOM = 62;
/** The largest radius that any bullet has had. */
export const P_LARGEST = 63;
/** Results: the largest radius that a tween gave a hostile bullet, and a friendly one. */
export const P_GROWN = 64;
/** No beam whose edge is farther than this, plus its own move, from the player can have touched. */
export const P_BEAM_REACH = 66;
export const PARAMETER_WORDS = 128;

// ---- Tables, by address. The kernels' vectors and scratch lie between the parameters and these.
export const COLUMN_TABLE = 4096;
/** A float32 for each style's number. */
export const STYLE_RADII = COLUMN_TABLE + 4 * COLUMN_WORDS * MOST_COLUMNS;
export const MOST_STYLES = 2048;
export const RESERVED_BYTES = STYLE_RADII + 4 * MOST_STYLES;

// ---- Handles and tweens: see tween-pages.ts.
export const ID_BITS = 22;
export const ID_MASK = (1 << 22) - 1;
export const PAGE_SHIFT = 5;
export const PAGE_TWEENS = 1 << PAGE_SHIFT;
export const TWEEN_PAGE_BYTES = 16 + 32 * PAGE_TWEENS;
export const TWEEN_KINDS = 8 * MOST_COLUMNS;
export const FIRST_TWEEN_PAGE = 4;

// ---- A trail, in words: a ring of points, each x, y and 1 if it is joined to the one before.
export const TRAIL_LENGTH = 0;
export const TRAIL_NEWEST = 1;
export const TRAIL_COUNT = 2;
export const TRAIL_BROKEN = 3;
export const TRAIL_TICKS_OUTSIDE = 4;
/** Two boxes, round the points of this lap of the ring and of the last: the least x, y, -x and -y of each. */
export const TRAIL_BOXES = 5;
export const TRAIL_POINTS = 13;
export const POINT_WORDS = 3;

// ---- The index of tags.
export const TAG_CHAINS = 2048;
export const TAG_CHAIN_STEP = 37;

// ---- What a frame adds to a look.
export const LOOK_DRESSED = 1 << 19;
export const LOOK_FRIENDLY = 1 << 20;

// ---- A grid's description, in words.
export const GRID_WORDS = 12;
export const GRID_COLUMNS = 0;
export const GRID_ROWS = 1;
/** Addresses: where each cell starts in the sorted order, the order itself, and x, y and radius in that order. */
export const GRID_STARTS = 2;
export const GRID_ORDER = 3;
export const GRID_X = 4;
export const GRID_Y = 5;
export const GRID_RADIUS = 6;
// Floats.
export const GRID_CELLS_PER_PX = 7;
/** Circles larger than this go in one more cell, after the last, which every query reads. */
export const GRID_LARGEST = 8;
/** The largest radius in the ordinary cells. */
export const GRID_REACH = 9;
/** The address of a bitmap, 8 × 8 bits to a cell, of the places that are near a circle. */
export const GRID_NEARBY = 10;
/** A float: how near that is. */
export const GRID_NEARBY_PX = 11;
/** slot, row, time */
export const CONTACT_WORDS = 3;
