// Imports run one way. Each list below goes from the top down, and a part may import only what comes after it.

/** The parts of one entry lie side by side, and do not import each other. */
const LAYERS = {
  "": [
    ["apps/web/", "apps/bench/"],
    "apps/cli/",
    "packages/api/",
    ["packages/table/", "packages/db/"],
    "packages/bots/",
    "packages/engine/",
  ],
  "packages/engine/src/": [
    "registry",
    "catalogue",
    "definition-types",
    ["games/", "scripts/"],
    ["narrator/", "logged/"],
    "core/",
  ],
  "packages/api/src/": [
    "index",
    "routers/",
    "services",
    "expiry",
    "operations/",
    "accounts/",
    "history/",
    ["narration/", "notices/"],
    "tables/",
    "plumbing/",
  ],
  "packages/api/src/tables/": ["table-list", ["live/", "companion/"], "store/"],
  "apps/web/": [
    "app/",
    "scripts/",
    "server/",
    "games/",
    "features/",
    "ui/",
    "i18n/",
    "network/",
    ["storage/", "device/", "files/", "sound/", "messages/", "art/"],
  ],
  "apps/web/features/": [
    "home/",
    "account/",
    ["night/", "replay/"],
    ["history/", "live/", "scripts/"],
    ["plays/", "notices/"],
    ["companion/", "results/"],
    "stage/",
    "offline/",
    ["narrator/", "catalogue/", "roster/", "rules/", "credits/"],
  ],
};

const layerRules = Object.entries(LAYERS).flatMap(([within, layers]) =>
  layers.flatMap((layer, depth) =>
    [layer].flat().flatMap((part) => {
      const notBelow = layers
        .slice(0, depth + 1)
        .flat()
        .filter((other) => other !== part);
      if (notBelow.length === 0) return [];
      return {
        name: "one-way",
        comment: `${within}${part} may import only the parts that are listed after it.`,
        from: { path: `^${within}${part}` },
        to: { path: `^${within}(${notBelow.join("|")})` },
      };
    }),
  ),
);

const GAME_FOLDERS = "packages/engine/src/games|packages/bots/(?:src|scripts)|apps/web/games";
const REGISTRIES = `^(${GAME_FOLDERS})/index\\.ts$`;
const IN_BROWSER = "^apps/web/(games|features|ui|network|storage|device|files|sound)/";

/** @type {import("dependency-cruiser").IForbiddenRuleType[]} */
const rules = [
  ...layerRules,
  { name: "no-cycles", from: {}, to: { circular: true } },
  { name: "resolvable", from: {}, to: { couldNotResolve: true } },
  {
    name: "games-apart",
    comment: "What two games share belongs outside both.",
    from: { path: `^(?:${GAME_FOLDERS})/([^/]+)/` },
    to: { path: `^(${GAME_FOLDERS})/[^/]+/`, pathNot: `^(${GAME_FOLDERS})/$1/` },
  },
  {
    name: "games-through-registries",
    comment: "Shared code learns of a game from a registry. Only benchmarks pick one by name.",
    from: { pathNot: [`^(${GAME_FOLDERS})/[^/]+/`, REGISTRIES, "^apps/bench/"] },
    to: { path: `^(${GAME_FOLDERS})/[^/]+/` },
  },
  {
    name: "pure-rules",
    comment: "Rules, bots and tables run anywhere, with no clock, disk or network of their own.",
    from: { path: "^packages/(engine|bots|table)/src/" },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "browser-takes-types",
    comment:
      "Of the server and the registries, which bring every game along, a screen imports only types and plain limits.",
    // A worker loads apart from any screen, and runs one game's bot.
    from: { path: IN_BROWSER, pathNot: "^apps/web/games/.*\\.worker\\.ts$" },
    to: {
      path: "^packages/(api|db|table|bots)/|^packages/engine/src/(registry|catalogue)",
      pathNot: "/(limits|levels)\\.ts$",
      dependencyTypesNot: ["type-only"],
    },
  },
  { name: "browser-without-node", from: { path: IN_BROWSER }, to: { dependencyTypes: ["core"] } },
];

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "node_modules|/generated/" },
    exclude: {
      path: "^(apps|packages|scripts)/.*(\\.test\\.ts$|testing/|fixtures/|type-tests/|\\.next/|next-env)",
    },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.imports.json" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default", "types"],
    },
  },
};
