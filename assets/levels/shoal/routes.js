// Where a school swims. It enters at `from`, an x, a y and an angle, and then swims each leg in turn. A leg is a
// length in px, the degrees that the school turns on the way, and the degrees by which its two sides part.
export const LEGS = 6;

const OUT = [9999, 0, 0];
const arc = (radius, degrees, parting = 0) => [(radius * Math.abs(degrees) * Math.PI) / 180, degrees, parting];

export const WHEELS = 0;
export const MILL = 1;
export const EDDY = 2;
export const HORNS = 3;
export const EYES = 4;
export const BALL = 5;

/** A school has a twin, which is its mirror image or else is turned half round the middle of the field. */
export const ROUTES = [
  { from: [-40, 900, 0], mirrored: true, legs: [[460, 0, 0], arc(310, -450), [300, -10, 34], OUT, OUT, OUT] },
  { from: [-40, 985, 0], mirrored: false, legs: [[1000, 0, 0], arc(445, -360), [500, -14, 30], OUT, OUT, OUT] },
  { from: [-40, 290, 0], mirrored: false, legs: [[1000, 0, 0], arc(250, 540), [400, 0, 26], OUT, OUT, OUT] },
  { from: [480, -40, 90], mirrored: true, legs: [[440, 0, 0], [1120, 0, 385], [700, 0, -40], OUT, OUT, OUT] },
  {
    from: [-40, 830, 0],
    mirrored: false,
    legs: [[220, 0, 48], [560, 0, -96], [560, 0, 96], [560, 0, -96], [220, 0, 48], OUT],
  },
  {
    from: [-40, 985, 0],
    mirrored: false,
    legs: [[1000, 0, 0], arc(390, -180), arc(260, -270), [260, 70, 55], OUT, OUT],
  },
];
