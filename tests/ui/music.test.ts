import { describe, expect, test } from "vitest";
import { stepsOf, voicesAt } from "../../src/ui/audio/music.ts";
import { TRACKS } from "../../src/ui/audio/tracks.ts";

describe.each(Object.entries(TRACKS))("%s", (_, track) => {
  test("has whole bars", () => {
    expect(track.chords).toHaveLength(8);
    for (const line of [track.bass, track.arpeggio, track.drums]) expect(stepsOf(line)).toHaveLength(16);
    for (const tune of track.tunes) {
      expect(tune.split(" | ").map((bar) => stepsOf(bar).length)).toEqual(Array(8).fill(8));
    }
  });

  test("gives only audible notes, through two turns of its arrangement", () => {
    const steps = Array.from({ length: 1500 }, (_, step) => voicesAt(track, step));
    const pitches = steps.flatMap(({ dry, echoing }) => [...dry, ...echoing].map(({ hz }) => hz));
    expect(new Set(pitches).size).toBeGreaterThan(20);
    expect(Math.min(...pitches)).toBeGreaterThan(30);
    expect(Math.max(...pitches)).toBeLessThan(12_000);
  });
});
