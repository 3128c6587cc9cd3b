/** Imports point one way: engine ← script ← games, runtime ← analysis ← app, cli. */
const only = (layer, ...allowed) => ({
  name: `${layer}-imports`,
  severity: "error",
  from: { path: `^src/${layer}/` },
  to: { path: "^(src|workers)/", pathNot: `^src/(${[`${layer}/`, ...allowed].join("|")})` },
});

module.exports = {
  forbidden: [
    only("engine"),
    only("script", "engine/"),
    only("games", "api/game\\.ts"),
    only("runtime", "engine/", "script/"),
    only("render", "engine/(frame|looks|pen)\\.ts"),
    only("analysis", "engine/", "script/", "games/", "runtime/", "api/game\\.ts"),
    { name: "app-leaves-cli", severity: "error", from: { path: "^src/app/" }, to: { path: "^src/cli/" } },
    { name: "cli-leaves-app", severity: "error", from: { path: "^src/cli/" }, to: { path: "^src/(app|render)/" } },
    {
      name: "node-only-in-cli",
      severity: "error",
      from: { path: "^src/", pathNot: "^src/cli/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only", "dynamic-import"] } },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: "specify",
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
