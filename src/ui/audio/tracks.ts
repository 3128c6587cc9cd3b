/**
 * The music, as data. Notes are degrees of the track's scale, where 0 is its root and 7 the octave above.
 * A line is a list of steps: a number starts a note, "-" holds it and "." rests.
 */

export interface Track {
  readonly beatsPerMinute: number;
  /** A MIDI note. */
  readonly root: number;
  readonly scale: readonly number[];
  /** The degree that each bar's chord is built on: eight bars. */
  readonly chords: readonly number[];
  /** One bar of sixteenths, counted from the chord. */
  readonly bass: string;
  readonly arpeggio: string;
  /** Two tunes, each eight bars of eighths, counted from the root. */
  readonly tunes: readonly [string, string];
  readonly lead: "bell" | "reed";
  /** One bar of sixteenths: kick, snare, hat. */
  readonly drums: string;
}

const MINOR = [0, 2, 3, 5, 7, 8, 10];
const DORIAN = [0, 2, 3, 5, 7, 9, 10];
const PHRYGIAN = [0, 1, 3, 5, 7, 8, 10];
const LYDIAN = [0, 2, 4, 6, 7, 9, 11];
const MAJOR = [0, 2, 4, 5, 7, 9, 11];

export const TRACKS = {
  menu: {
    beatsPerMinute: 72,
    root: 50,
    scale: MINOR,
    chords: [0, -2, 2, -1, 0, -2, 3, 4],
    bass: "0 - - - - - - - - - - - . . . .",
    arpeggio: "0 . 4 . 7 . 8 . 9 . 7 . 4 . 8 .",
    tunes: [
      "4 - - - 7 - 8 - | 9 - - - - - 7 - | 6 - - - 4 - 2 - | 3 - - - - - . . | 4 - - - 7 - 8 - | 9 - - - 11 - 9 - | 10 - - - 9 - 7 - | 8 - - - - - . .",
      "11 - - 9 7 - - - | . . 5 7 9 - 7 - | 11 - - 9 6 - - - | . . 3 6 8 - 6 - | 7 - - 8 9 - 11 - | 12 - - - 11 - 9 - | 7 - - - 5 - 3 - | 4 - - - - - . .",
    ],
    lead: "bell",
    drums: ". . . . . . . . . . . . . . . .",
  },
  level1: {
    beatsPerMinute: 124,
    root: 52,
    scale: DORIAN,
    chords: [0, 0, 2, 3, 0, -1, 2, 3],
    bass: "0 - . 0 . . 0 - . . 0 . 4 - 7 .",
    arpeggio: "0 4 7 9 . 4 7 . 0 4 7 11 . 9 7 4",
    tunes: [
      "4 - - 7 - - 8 - | 9 - 8 7 4 - - - | 6 - - 4 - - 2 - | 3 - 5 - 7 - - - | 4 - - 7 - - 8 - | 10 - 9 8 6 - - - | 9 - - 11 - - 9 - | 10 - - - 7 - . .",
      "11 - 9 - 7 - 9 11 | - - 14 - 11 - . . | 13 - 11 - 9 - 11 13 | 12 - - - 10 - . . | 11 - 9 - 7 - 9 11 | 10 - - 8 - - 6 - | 4 - 6 - 9 - 8 - | 7 - - - - - . .",
    ],
    lead: "bell",
    drums: "k . h . s . h . k . k h s . h h",
  },
  level2: {
    beatsPerMinute: 136,
    root: 48,
    scale: MINOR,
    chords: [0, 0, -2, -1, 0, 2, 3, 4],
    bass: "0 . 0 0 . 0 7 . 0 . 0 0 . 0 4 .",
    arpeggio: "7 4 0 7 4 0 9 4 7 4 0 7 4 0 8 4",
    tunes: [
      "7 - - - 4 - 7 8 | 9 - - 8 7 - 4 - | 5 - - - 7 - 9 - | 8 - - - 6 - . . | 7 - - - 4 - 7 8 | 9 - - 11 13 - 11 - | 12 - 10 - 7 - 10 - | 11 - - - - - . .",
      "14 - 13 11 - 9 11 - | 7 - - - . 7 9 11 | 12 - 11 9 - 7 9 - | 10 - - - . 6 8 10 | 11 - 9 7 - 9 11 - | 13 - - 11 9 - - - | 10 - 12 - 14 - 12 - | 11 - 8 - 4 - . .",
    ],
    lead: "reed",
    drums: "k . h k s . h . k h k . s . h h",
  },
  level3: {
    beatsPerMinute: 148,
    root: 47,
    scale: PHRYGIAN,
    chords: [0, 1, 0, -1, -2, -1, 1, 0],
    bass: "0 0 . 0 0 . 7 . 0 0 . 0 0 . 7 0",
    arpeggio: "0 7 4 7 9 7 4 7 0 7 4 7 11 9 7 4",
    tunes: [
      "7 - - - - - 9 - | 8 - - - 5 - - - | 4 - - 7 - - 9 - | 10 - - - 8 - - - | 9 - - - 12 - 11 - | 10 - - 8 - - 6 - | 8 - - - 10 - 8 - | 7 - - - - - . .",
      "11 - 11 - 14 - 11 9 | 10 - 12 - 8 - - - | 9 - 9 - 11 - 9 7 | 8 - 10 - 6 - - - | 5 7 9 12 - - 11 - | 6 8 10 13 - - 12 - | 12 - 10 - 8 - 10 - | 7 - - - - - . .",
    ],
    lead: "reed",
    drums: "k h h k s . k h k h k . s h k h",
  },
  boss: {
    beatsPerMinute: 160,
    root: 49,
    scale: MINOR,
    chords: [0, -2, -1, 0, 3, -2, -1, 4],
    bass: "0 . 7 0 0 . 7 0 0 . 7 0 0 4 7 4",
    arpeggio: "0 2 4 7 2 4 7 9 4 7 9 11 9 7 4 2",
    tunes: [
      "7 - 4 7 9 - 8 7 | 9 - - 7 5 - 7 - | 8 - 6 8 10 - 9 8 | 11 - - - 7 - . . | 12 - 10 7 10 - 12 - | 14 - - 12 9 - 12 - | 13 - 10 8 10 - 13 - | 11 - - - - - . .",
      "14 - - 13 - - 11 - | 12 - - 11 - - 9 - | 10 - - 9 - - 8 - | 9 - 8 - 7 - 4 - | 5 - 7 - 10 - 12 - | 9 - 12 - 14 - 12 - | 13 - - 10 - - 8 - | 11 - 13 - 15 - . .",
    ],
    lead: "reed",
    drums: "k . h h s . h k k . h h s . s h",
  },
  deluge: {
    beatsPerMinute: 132,
    root: 53,
    scale: LYDIAN,
    chords: [0, 1, -1, -2, 0, 1, 2, 4],
    bass: ". . 0 - . . 0 - . . 0 - . 0 7 .",
    arpeggio: "0 4 7 9 11 9 7 4 2 4 9 11 14 11 9 4",
    tunes: [
      "4 - - - - - 6 - | 8 - - - 5 - - - | 6 - - - 8 - 10 - | 9 - - - - - . . | 11 - - - 9 - 7 - | 8 - - - 10 - 12 - | 13 - - - 11 - 9 - | 11 - - - - - . .",
      "14 - - 11 - - 9 - | 12 - - 10 - - 8 - | 10 - - 8 - - 6 - | 7 - 9 - 12 - - - | 11 - - 9 - - 7 - | 10 - - 8 - - 5 - | 6 - 9 - 11 - 13 - | 15 - - - 11 - . .",
    ],
    lead: "bell",
    drums: "k . h . k . h . k . h . k . h h",
  },
  defence: {
    beatsPerMinute: 108,
    root: 55,
    scale: MAJOR,
    chords: [0, -2, -4, -3, 0, 2, -4, -3],
    bass: "0 - . . . . 0 . 4 - . . 0 . . .",
    arpeggio: ". . 4 7 . . 9 . . 4 7 . 9 . 11 .",
    tunes: [
      "2 - 4 - 7 - - 4 | 5 - - - 2 - . . | 3 - 5 - 7 - - 5 | 4 - - - 1 - . . | 2 - 4 - 7 - - 9 | 6 - - - 4 - 2 - | 3 - 5 - 7 - 5 - | 4 - - - - - . .",
      "9 - . 9 8 7 4 - | 7 - . 7 5 4 2 - | 0 - 3 - 5 - 7 - | 8 - - 6 4 - . . | 9 - . 9 11 9 7 - | 9 - - 6 4 - 6 - | 7 - 5 - 3 - 5 - | 6 - 8 - 4 - . .",
    ],
    lead: "bell",
    drums: "k . . h s . h . . . k h s . h .",
  },
} as const satisfies Record<string, Track>;

export type TrackName = keyof typeof TRACKS;
