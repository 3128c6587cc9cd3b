/** Installs the package outside the checkout, as a user would, and runs the examples against it. */
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { unzipSync } from "fflate";
import { startServer } from "../../src/cli/server.ts";
import { startServing } from "../support/cli.ts";
import { Picture } from "./support/pictures.ts";
import { ROOT } from "./support/serve.ts";
import { expectStat } from "./support/stats.ts";

test.use({ viewport: { width: 300, height: 450 } });
test.setTimeout(400_000);

const VITE = join(ROOT, "node_modules/vite/bin/vite.js");
const TSC = join(ROOT, "node_modules/typescript/bin/tsc");
const NOT_SOURCE = [".git", ".cache", "dist", "node_modules", "test-results"];
const outside = (name) => join(scratch, name);
let scratch = "";

test.beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "hailstorm-package-"));
});
test.afterEach(() => rmSync(scratch, { recursive: true, force: true }));

function run(cwd, program, ...args) {
  // `npm test` passes its own settings down, such as where its package is.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package_|lifecycle_)/.test(name)),
  );
  try {
    return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** On Windows `npm` is a batch file, which only a shell runs, so its script is run instead. */
function npm(cwd, ...args) {
  if (process.platform !== "win32") return run(cwd, "npm", ...args);
  return run(cwd, process.execPath, join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js"), ...args);
}

const binIn = (project) => join(project, "node_modules/hailstorm/dist/cli/hailstorm.js");

function packTarball() {
  const name = npm(ROOT, "pack", "--ignore-scripts", "--silent", "--pack-destination", scratch);
  return outside(name.trim().split("\n").at(-1));
}

/** The working tree, committed or not, with nothing built. */
function makeRepository() {
  const repository = outside("repository");
  cpSync(ROOT, repository, {
    recursive: true,
    filter: (path) => path === ROOT || !NOT_SOURCE.includes(basename(path)),
  });
  run(repository, "git", "init", "--quiet");
  run(repository, "git", "add", ".");
  run(
    repository,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.org",
    "commit",
    "--no-gpg-sign",
    "-qm",
    "Test",
  );
  return `git+${pathToFileURL(repository)}`;
}

function install(from) {
  const project = outside("project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), JSON.stringify({ name: "project", private: true, type: "module" }));
  npm(project, "install", "--prefer-offline", "--no-audit", "--no-fund", from);
  cpSync(join(project, "node_modules/hailstorm/examples"), project, { recursive: true });
  return project;
}

async function expectPlaying(page, { url, stop }) {
  try {
    await page.goto(url);
    await expectStat(page, ({ bullets }) => bullets > 0).toBe(true);
    await page.goto("about:blank");
  } finally {
    stop();
  }
}

/** Petals are the only thing in the example that is more red than green. */
async function expectPixiDrawing(page, { url, stop }) {
  try {
    await page.goto(url);
    await expect(page.locator("#status")).toHaveText(/Bullets: \d{3}/);
    const { data } = new Picture(await page.locator("canvas").screenshot());
    expect(data.filter((red, at) => at % 4 === 0 && red > data[at + 1] + 50).length).toBeGreaterThan(300);
    await page.goto("about:blank");
  } finally {
    stop();
  }
}

async function expectCommandsWork(page, project) {
  const bin = binIn(project);
  const json = (...args) => JSON.parse(run(project, process.execPath, bin, ...args, "--json"));
  const pattern = "embed/patterns/spiral.js";
  expect(json("stress", pattern, "--ticks", "10", "--seeds", "2").runs.map(({ fired }) => fired)).toEqual([24, 24]);
  expect(json("bench", "--only", "straight-10000", "--ticks", "5").scenes[0].live).toBeGreaterThan(5000);
  for (const command of ["play", "lab"]) {
    await expectPlaying(page, await startServing([bin, command, pattern, "--port", "0", "--no-open"], project));
  }

  const played = JSON.parse(run(project, process.execPath, "headless/run.js", "run.replay"));
  expect(played.score).toBeGreaterThan(0);
  expect(json("replay", "run.replay", "--game", "game/game.js")).toMatchObject({ ...played, verified: true });
  expect(json("stress", "--game", "game/game.js", "--ticks", "100").runs).toMatchObject([{ fired: 18, findings: [] }]);
}

/** The tutorial's way, from `new` to a zip. Returns the game's folder. */
async function expectOwnGameShips(page, project) {
  const game = join(project, "my game");
  npm(project, "exec", "--no", "--", "hailstorm", "new", "my game");
  await expectPlaying(
    page,
    await startServing([binIn(project), "play", "game.json", "--port", "0", "--no-open"], game),
  );
  npm(game, "run", "build");
  expect(Object.keys(unzipSync(readFileSync(join(game, "my-game.zip"))))).toContain("index.html");
  const { url, stop } = await startServing([binIn(project), "play", "site", "--port", "0", "--no-open"], game);
  await expectPlaying(page, { url: `${url}#/play`, stop });
  return game;
}

async function expectBuildWorks(page, project, example, expectWorking = expectPlaying) {
  run(project, process.execPath, VITE, "build", example, "--logLevel", "error");
  const { url, close } = await startServer({
    port: 0,
    folders: { "/": join(project, example, "dist") },
    isolated: false,
  });
  await expectWorking(page, { url, stop: close });
}

async function expectDevWorks(page, project, example) {
  await expectPlaying(page, await startServing([VITE, example, "--host", "127.0.0.1", "--port", "0"], project));
}

function expectTypesWork(project) {
  writeFileSync(
    join(project, "wrong.ts"),
    `import { createSimulation } from "hailstorm";
    import { ring } from "hailstorm/pattern";
    import game from "./game/game.js";
    // @ts-expect-error
    createSimulation(game, {}).world.tables.lanterns.helth;
    // @ts-expect-error
    ring(6, { style: "rise" });`,
  );
  const compilerOptions = {
    ...{ strict: true, checkJs: true, noEmit: true, skipLibCheck: true, module: "nodenext" },
    types: [join(ROOT, "node_modules/vite/client.d.ts"), join(ROOT, "node_modules/@types/node")],
  };
  const include = ["*.ts", "*/*.js", "embed/patterns"];
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, include }));
  expect(run(project, process.execPath, TSC)).toBe("");
}

test("the package works from a tarball", async ({ page }) => {
  const tarball = packTarball();
  run(ROOT, process.execPath, join(ROOT, "node_modules/publint/src/cli.js"), "run", tarball, "--strict");
  const project = install(tarball);
  await expectCommandsWork(page, project);
  const game = await expectOwnGameShips(page, project);
  npm(game, "install", "--prefer-offline", "--no-audit", "--no-fund");
  for (const path of ["docs/tutorial.md", "assets/levels/level.schema.json"]) {
    expect(existsSync(join(game, "node_modules/hailstorm", path)), path).toBe(true);
  }
  symlinkSync(join(ROOT, "node_modules/pixi.js"), join(project, "node_modules/pixi.js"), "junction");
  expectTypesWork(project);
  await expectDevWorks(page, project, "game");
  // With a class in the pattern, the inlined worker has to find the interpreter.
  const embedded = join(project, "embed/patterns/spiral.js");
  writeFileSync(embedded, `${readFileSync(embedded, "utf8")}\nclass Unused {}\n`);
  await expectBuildWorks(page, project, "embed");
  await expectBuildWorks(page, project, "pixi", expectPixiDrawing);
});

test("the package works from a git URL", async ({ page }) => {
  const project = install(makeRepository());
  await expectOwnGameShips(page, project);
  expect(readFileSync(join(project, "node_modules/hailstorm/dist/types/api/index.d.ts"), "utf8")).toContain("mount");
  await expectDevWorks(page, project, "embed");
  await expectBuildWorks(page, project, "game");
});
