import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  changesFrom,
  describeCreep,
  describeForm,
  describeSpell,
} from "../../../src/games/perimeter/page/descriptions.ts";
import { Progress, payExperience, progressStore } from "../../../src/games/perimeter/page/progress.ts";
import { CREEPS, creepKind } from "../../../src/games/perimeter/rules/data/creeps.ts";
import { experienceFor, levelAt } from "../../../src/games/perimeter/rules/data/experience.ts";
import { FACTIONS } from "../../../src/games/perimeter/rules/data/spells.ts";
import { FORMS, formNamed, upgradeOf } from "../../../src/games/perimeter/rules/data/towers.ts";
import { CAMPAIGN } from "../../../src/games/perimeter/rules/shipped.ts";
import { readRecord } from "../../../src/ui/storage/format.ts";

test("level L needs 50L(L - 1) experience", () => {
  expect([1, 2, 3, 6].map(experienceFor)).toEqual([0, 100, 300, 1500]);
  for (let level = 2; level < 500; level++) {
    expect([levelAt(experienceFor(level) - 1), levelAt(experienceFor(level))]).toEqual([level - 1, level]);
  }
});

test("levels 3 and 6 unlock the factions", () => {
  const unlocked = (experience) =>
    FACTIONS.filter((f) => new Progress(new Map([["experience", experience]])).hasUnlocked(f));
  expect([0, 299, 300, 1499, 1500].map((experience) => unlocked(experience).length)).toEqual([1, 1, 2, 2, 3]);
});

test("stored progress opens the map after each one that is won", () => {
  const stored = JSON.parse(readFileSync("tests/fixtures/defence-progress-v1.json", "utf8"));
  const records = Object.entries(stored).map(([key, record]) => [key, readRecord(progressStore.format, record).value]);
  const progress = new Progress(new Map(records));
  expect([...CAMPAIGN, "swarm"].filter((id) => progress.isOpen(id))).toEqual(["switchback", "loop", "swarm"]);
  expect([progress.experience, progress.bestWave("loop"), progress.hasSeenHints]).toEqual([1620, 39, true]);
  expect(readRecord(progressStore.format, { version: 2, data: 5 }).state).toBe("newer");
});

test("tips are made from the rules' data", () => {
  expect(describeForm({ ...formNamed("Permafrost"), range: 7, reload: 90 })).toEqual({
    title: "Permafrost",
    figures: [
      ["Range", "7"],
      ["Reload", "1.5 s"],
    ],
    text: "A homing shot slows everything within 70 by 70% for 2 s.",
  });
  expect(describeSpell(FACTIONS[2].spells[3]).choices).toEqual([
    "Slows by 50% for 5 s",
    "Hits all inside every 0.17 s",
    "+10 health; +50 points, +50 lines",
    "Destroys your towers inside; −20 health; −50 points, −50 lines",
  ]);
  expect(describeCreep(CREEPS[creepKind("Boss A")]).text).toBe(
    "Pays 2 polygons. Breaks into 10 violet squares and 10 magenta circles.",
  );
  expect(describeCreep(CREEPS[creepKind("S3")]).text).toMatch(/leaves an orange square/);
});

test("every upgrade shows its figures before and after, and nothing that a player reads counts ticks", () => {
  expect(changesFrom(formNamed("Bullet"), formNamed("X2000"))).toEqual([
    ["Range", "75", "85"],
    ["Reload", "1 s", "0.67 s"],
  ]);
  for (const form of FORMS.filter(upgradeOf)) expect(changesFrom(form, upgradeOf(form)), form.name).not.toEqual([]);
  const spells = FACTIONS.flatMap((faction) => faction.spells.map((spell) => describeSpell(spell)));
  expect(JSON.stringify([spells, FORMS.map(describeForm), CREEPS.map(describeCreep)])).not.toMatch(/tick|\b[SC]\d/);
});

test("reaching wave 40 is no win unless it was by the old rules", () => {
  const wins = [{ "reached/loop": 40 }, { "best/loop": 40 }, { "reached/loop": 40, "stars/loop": 3 }].map((records) => {
    const progress = new Progress(new Map(Object.entries(records)));
    return [progress.bestWave("loop"), progress.stars("loop"), progress.isOpen("spiral")];
  });
  expect(wins).toEqual([
    [40, 0, false],
    [40, 1, true],
    [40, 3, true],
  ]);
});

test("the guide's tables give the figures of the rules", () => {
  const guide = readFileSync("docs/perimeter.md", "utf8");
  const seconds = (ticks) => (ticks < 3 ? "an instant" : `${Number((ticks / 60).toFixed(2))} s`);
  for (const { name, cost, range, reload } of FORMS) {
    expect(guide).toContain(
      `${name} | ${cost.join("/")} | ${range === Infinity ? "all" : range} | ${seconds(reload)} |`,
    );
  }
  for (const { name, cooldownSeconds, radius, lasts } of FACTIONS.flatMap(({ spells }) => spells)) {
    expect(guide).toContain(`${name} | ${cooldownSeconds} s | ${radius || "-"} | ${seconds(lasts)} |`);
  }
});

test("pops that are played again after a reload are paid once, and those of a run taken over not at all", async () => {
  await payExperience(7, 0, 0);
  await payExperience(7, 40, 0);
  // The reload went back to 25.
  await payExperience(7, 25, 25);
  await payExperience(7, 50, 25);
  await payExperience(8, 1005, 1000);
  expect(await progressStore.get("experience")).toBe(55);
});
