/** The folders of `src`, from the top down. A folder imports only from the rows below its own. */
const LAYERS = [
  ["cli", "app"],
  ["lab"],
  ["bench"],
  ["games"],
  ["ui"],
  ["api"],
  ["analysis"],
  ["session"],
  ["arena"],
  ["runtime", "render"],
  ["script"],
  ["engine"],
];

const rule = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });
const folders = (names) => `^src/(${names.join("|")})/`;

const downwards = LAYERS.flatMap((row, index) =>
  row.map((layer) =>
    rule(
      `${layer}-imports-downwards`,
      "Move what both need down to the lower folder, or pass it in from above.",
      { path: folders([layer]) },
      { path: "^src/[^/]+/", pathNot: folders([layer, ...LAYERS.slice(index + 1).flat()]) },
    ),
  ),
);

const GAME = "^src/games/(?!json/)([^/]+)/";

module.exports = {
  forbidden: [
    ...downwards,
    rule("every-folder-has-a-layer", "Add it to LAYERS.", { path: "^src/[^/]+/", pathNot: folders(LAYERS.flat()) }, {}),
    rule(
      "games-use-the-api",
      "A game reaches the library as a user's game does, and knows no other game.",
      { path: "^src/games/([^/]+)/" },
      { path: "^(src|workers)/", pathNot: "^src/(games/$1/|games/json/|games/listing\\.ts|ui/|api/)" },
    ),
    rule(
      "rules-hold-no-page",
      "Rules run in workers and in Node.",
      { path: "^src/games/([^/]+/rules|json)/" },
      { path: "^src/(games/[^/]+/page/|ui/|api/(?!game\\.ts))" },
    ),
    rule(
      "games-come-from-the-catalogue",
      "Use games/rules.ts or games/pages.ts. Only the site that `hailstorm build` writes belongs to one game.",
      { path: "^src/", pathNot: folders(["games", "app/standalone"]) },
      { path: GAME },
    ),
    rule(
      "no-page-code-in-node",
      "The command line and the analyses run without a DOM.",
      { path: folders(["cli", "analysis", "bench"]) },
      { path: "^src/(ui/|lab/|session/|render/|games/pages\\.ts|api/(index|arena-worker)\\.ts)" },
    ),
    rule(
      "node-only-in-cli",
      "All other code runs in browsers.",
      { path: "^src/", pathNot: "^src/cli/" },
      { dependencyTypes: ["core"] },
    ),
    rule("no-circles", "Move what both files need into a third.", {}, { circular: true }),
    {
      ...rule("no-folder-circles", "Move what both folders need into one of them, or below.", {}, { circular: true }),
      scope: "folder",
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
