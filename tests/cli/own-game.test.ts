// `hailstorm new` and `hailstorm build`. The site itself is played in tests/browser/own-game.spec.ts.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import { folderWith, runCli } from "../support/cli.ts";
import { follow } from "../support/manual.ts";

const ROOT = join(import.meta.dirname, "../..");
const home = folderWith({ "full/notes.txt": "mine" });
const game = join(home, "my game-2");
const read = (...path) => readFileSync(join(...path), "utf8");
const filesIn = (folder) => readdirSync(folder, { recursive: true }).filter((name) => /\.[\w-]+$/.test(name));
const storageOf = (site) => /data-storage="(.*?)"/.exec(read(site, "index.html"))[1];

/** A copy of the starter game, with one text replaced. */
function edited(file, from, to) {
  const copy = folderWith();
  cpSync(game, copy, { recursive: true });
  expect(read(copy, file)).toContain(from);
  writeFileSync(
    join(copy, file),
    read(copy, file).replace(from, () => to),
  );
  return copy;
}

beforeAll(() => expect(runCli("new", game)).toMatchObject({ status: 0, stderr: "" }));

describe("new", () => {
  test("writes a game named after its folder, which is sound, compiled and well typed", () => {
    expect(JSON.parse(read(game, "game.json")).title).toBe("My Game 2");
    expect(JSON.parse(read(game, "package.json"))).toMatchObject({ name: "my-game-2" });
    expect(existsSync(join(game, JSON.parse(read(game, "game.json")).$schema))).toBe(true);
    expect(runCli("check", game, "--explain")).toMatchObject({ stdout: "10 checked, 0 faulty\n", stderr: "" });
    const { runs } = JSON.parse(runCli("stress", join(game, "game.json"), "--json", "--jobs", "1").stdout);
    expect(runs.map(({ fired, findings }) => [fired > 100, findings])).toEqual(Array(5).fill([true, []]));

    const wrong = edited("patterns/rings.ts", "speed:", "sped:");
    const tsc = spawnSync(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc")], {
      cwd: wrong,
      encoding: "utf8",
    });
    expect(tsc.stdout.trim().split("\n")).toEqual([expect.stringMatching(/^patterns\/rings.ts.*'sped'/)]);
  });

  test("is what the tutorial builds on", () => {
    const copy = folderWith();
    cpSync(game, copy, { recursive: true });
    follow("tutorial.md", copy);
    const { stdout, stderr } = runCli("stress", join(copy, "game.json"), "--ticks", "300", "--jobs", "1");
    expect([stderr, stdout]).toEqual([
      "",
      expect.stringMatching(/Spinner.*Kaleidoscope.*spiral.ts.*7 runs: 0 failed, 0 with/s),
    ]);
  });

  test.each(["full", "full/notes.txt"])("leaves %s alone", (name) => {
    expect(runCli("new", join(home, name)).status).toBe(1);
    expect([readdirSync(join(home, "full")), read(home, "full/notes.txt")]).toEqual([["notes.txt"], "mine"]);
  });
});

describe("build", () => {
  const [site, zip] = [join(game, "site"), join(home, "game.zip")];
  beforeAll(() => expect(runCli("build", game, "--out", site, "--zip", zip)).toMatchObject({ status: 0, stderr: "" }));

  test("writes that game alone, under 400 KB besides its own files, and the same as a zip", () => {
    const zipped = unzipSync(readFileSync(zip));
    expect(Object.keys(zipped)).toContain("index.html");
    for (const [name, bytes] of Object.entries(zipped)) expect(readFileSync(join(site, name)).equals(bytes)).toBe(true);
    const { "served.json": own, ...ours } = zipped;
    expect(Object.values(ours).reduce((sum, bytes) => sum + gzipSync(bytes).length, 0)).toBeLessThan(400_000);
    expect(Buffer.concat(Object.values(ours)).toString()).not.toMatch(/Lantern King|Switchback|CodeMirror/);
    expect(read(site, "third-party-licences.txt")).toMatch(/= Hailstorm =.*= acorn =.*= regl =/s);
    expect(Buffer.from(own).toString()).not.toContain("my game-2");
  });

  test("replaces what it wrote, and nothing else, and `check` passes the site by", () => {
    const copy = edited("patterns/rings.ts", "for (;;) {", "new Map().set(1, 2);\nfor (;;) {");
    const out = join(copy, "site");
    writeFileSync(join(out, "CNAME"), "mine");
    expect(runCli("build", copy, "--out", out).status).toBe(0);
    expect(filesIn(out).filter((name) => /worker-|\.wasm$/.test(name))).toHaveLength(2);
    expect(runCli("build", game, "--out", out).status).toBe(0);
    expect([filesIn(out).sort(), read(out, "CNAME")]).toEqual([filesIn(site).sort(), "mine"]);
    expect(runCli("check", copy).stdout).toBe("10 checked, 0 faulty\n");
  });

  test.each([
    [["--out", join(home, "full")], 1],
    [["--out", join(home, "full/notes.txt")], 1],
    [["--zip", join(home, "full/notes.txt")], 2],
  ])("refuses %j", (flags, status) => {
    expect(runCli("build", game, ...flags).status).toBe(status);
    expect([readdirSync(join(home, "full")), read(home, "full/notes.txt")]).toEqual([["notes.txt"], "mine"]);
  });

  test.each([
    ["levels/dusk.json", "../art/kite.svg", "../art/Kite.svg", /dusk.json:\d+:\d+: .*letter case/],
    ["patterns/looks.ts", "../art/petal.svg", "../ART/petal.svg", /looks.ts:\d+:\d+: .*letter case/],
    ["patterns/rings.ts", '"./looks"', '"./Looks"', /rings.ts:\d+:\d+: .*letter case/],
    ["patterns/rings.ts", "speed:", "sped:", /rings.ts:\d+:\d+: .*"speed"/],
  ])("writes nothing if %s has %s as %s", (file, from, to, message) => {
    const copy = edited(file, from, to);
    expect(runCli("build", copy, "--out", join(copy, "out"))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
    expect(existsSync(join(copy, "out"))).toBe(false);
  });

  test("paths may have spaces, backslashes and any script", () => {
    const copy = edited("levels/dusk.json", "../art/kite.svg", "..\\\\絵 é\\\\my kite.svg");
    cpSync(join(copy, "art/kite.svg"), join(copy, "絵 é/my kite.svg"));
    expect(runCli("build", copy, "--out", join(copy, "site")).status).toBe(0);
    expect(JSON.parse(read(copy, "site/served.json")).files).toHaveProperty(["絵 é/my kite.svg"]);
  });

  test("a title stays text, and keeps the game's saves apart unless an id is given", () => {
    const copy = edited("game.json", "My Game 2", "</title><b>弾 $& {{storage}}");
    const out = join(copy, "site");
    runCli("build", copy, "--out", out);
    expect(read(out, "index.html")).toContain("<title>&#60;/title&#62;&#60;b&#62;弾 $&#38; {{storage}}</title>");
    expect(storageOf(out)).not.toBe(storageOf(site));
    runCli("build", copy, "--out", out, "--id", "my-game-2");
    expect(storageOf(out)).toBe(storageOf(site));
  });

  test("a pattern becomes a level, which starts it again if it ends", () => {
    const xml = '<bulletml><action label="top"><fire><bullet/></fire><wait>30</wait></action></bulletml>';
    const folder = folderWith({ "one shot.xml": xml });
    expect(runCli("build", join(folder, "one shot.xml"), "--out", join(folder, "site")).status).toBe(0);
    const { entry, files } = JSON.parse(read(folder, "site/served.json"));
    const level = folderWith(files);
    expect(JSON.parse(files[entry]).title).toBe("One shot");
    expect(JSON.parse(runCli("stress", join(level, entry), "--json").stdout).runs[0].fired).toBeGreaterThan(30);
  });
});
