/** Bounds on what compiling a pattern may cost. docs/patterns.md lists them. */

/** Files in one pattern, the first included. */
export const MAX_FILES = 1024;
export const MAX_TOTAL_CHARACTERS = 8 * 1024 * 1024;
/** Levels of the syntax tree. Each link of a chain such as `a + b + c` or `else if` is one. */
export const MAX_TREE_DEPTH = 1000;
/** Numbers, strings and handles in one array or object, nested ones included. */
export const MAX_VALUE_SIZE = 65_536;
/** The same, for a value that is passed, returned, captured or assigned. */
export const MAX_COPY_SIZE = 4096;
/** The same, for all module-level variables together, and for the arrays of one function. */
export const MAX_STORAGE = 262_144;
export const MAX_SHAPE_DEPTH = 256;
/** Compiled versions of one function. */
export const MAX_VERSIONS = 512;
/** Distinct strings, the library's own names included. */
export const MAX_STRINGS = 65_536;
/** Syntax nodes lowered and numbers copied. Each character of source adds one to the allowance. */
export const BASE_WORK = 400_000;
