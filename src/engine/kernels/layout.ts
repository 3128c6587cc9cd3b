// What the kernels and the TypeScript around them agree on. This file is valid in both languages.

// ---- A body's `meta` word: its look (see ../looks.ts) in the low 19 bits, then these flags. A hole is 0.
export const LOOK = (1 << 19) - 1;
export const STYLE = 31;
export const GHOST = 1 << 18;
export const ALIVE = 1 << 19;
/** It has an id, and so can have a handle, scripts, tweens and extras. */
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
/** It has a record of extras, and a `due` tick. */
export const EXTRA = 1 << 29;
/** An emitter or the player: never counted, drawn or culled. */
export const UNLISTED = 1 << 30;
/** A laser, a trail, a child, or a body whose position is tweened: scalar code finishes its every tick. */
export const RIGGED = 1 << 31;

// ---- Columns, by slot. The first twelve have the numbers of their properties.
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
export const DUE = 19;
export const META = 20;
export const COLUMN_COUNT = 21;

// ---- The parameter block, in words from address 0.
export const P_COLUMNS = 0;
export const P_COLUMN_STRIDE = 1;
export const P_SLOT_OF_ID = 2;
/** Where a kernel lists slots or records for scalar code, and how many it has listed. */
export const P_LIST = 3;
export const P_LISTED = 4;
export const P_TICK = 5;
// Results, which the kernels add to.
export const P_CULLED = 6;
export const P_HITS = 7;
export const P_GRAZES = 8;
export const P_TOUCHING = 9;
export const P_TOUCHED_SLOT = 10;
export const P_CONTACTS = 11;
// Floats.
export const P_WIDTH = 12;
export const P_HEIGHT = 13;
export const P_MARGIN = 14;
export const P_PLAYER_X = 15;
export const P_PLAYER_Y = 16;
export const P_PLAYER_DX = 17;
export const P_PLAYER_DY = 18;
export const P_HIT_RADIUS = 19;
export const P_GRAZE_RADIUS = 20;
/** No bullet that ends farther than this, plus its own move, from the player can have touched. */
export const P_REACH = 21;
export const P_SHOT_RADIUS = 22;
export const P_LARGEST_SHOT = 23;
/** Bullets are culled beyond these. */
export const P_LOW = 24;
export const P_RIGHT = 25;
export const P_BOTTOM = 26;
/** A mask: all ones if some body may bounce or wrap. */
export const P_EDGES_MATTER = 27;
export const P_STYLE_RADII = 32;
/** The kernels' own tables follow the parameters, up to here. */
export const RESERVED_BYTES = 2560;

// ---- A tween, in words.
export const TWEEN_WORDS = 8;
export const TWEEN_FROM = 0;
export const TWEEN_TO = 2;
export const TWEEN_START = 4;
export const TWEEN_TICKS = 5;
/** id | property << 22 | ease << 26 */
export const TWEEN_TARGET = 6;
/** The body's next tween | lane << 22 */
export const TWEEN_LINK = 7;
export const ID_BITS = 22;
export const ID_MASK = (1 << 22) - 1;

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
