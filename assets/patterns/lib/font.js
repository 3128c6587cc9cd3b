// A font five dots high. Each letter is its rows, from the top.
const LETTERS = {
  A: ".#. #.# ### #.# #.#",
  B: "##. #.# ##. #.# ##.",
  C: ".## #.. #.. #.. .##",
  D: "##. #.# #.# #.# ##.",
  E: "### #.. ##. #.. ###",
  F: "### #.. ##. #.. #..",
  G: ".### #... #.## #..# .###",
  H: "#.# #.# ### #.# #.#",
  I: "### .#. .#. .#. ###",
  J: "..# ..# ..# #.# .#.",
  K: "#.# #.# ##. #.# #.#",
  L: "#.. #.. #.. #.. ###",
  M: "#...# ##.## #.#.# #...# #...#",
  N: "#..# ##.# #.## #..# #..#",
  O: ".##. #..# #..# #..# .##.",
  P: "##. #.# ##. #.. #..",
  Q: ".##. #..# #..# #.## .###",
  R: "##. #.# ##. #.# #.#",
  S: ".## #.. .#. ..# ##.",
  T: "### .#. .#. .#. .#.",
  U: "#.# #.# #.# #.# ###",
  V: "#.# #.# #.# #.# .#.",
  W: "#...# #...# #.#.# ##.## #...#",
  X: "#.# #.# .#. #.# #.#",
  Y: "#.# #.# .#. .#. .#.",
  Z: "### ..# .#. #.. ###",
  "!": "# # # . #",
  "?": "##. ..# .#. ... .#.",
  ".": ". . . . #",
  "'": "# # . . .",
};

/** The column and row of every dot in a text, from left to right. */
export function dotsOf(text) {
  let left = 0;
  return [...text].flatMap((letter) => {
    const rows = (LETTERS[letter] ?? "..").split(" ");
    const dots = rows.flatMap((marks, row) =>
      [...marks].flatMap((mark, column) => (mark === "#" ? [{ column: left + column, row }] : [])),
    );
    left += rows[0].length + 1;
    return dots.sort((a, b) => a.column - b.column);
  });
}
