import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";

const cli = createRequire(import.meta.url).resolve("prisma/build/index.js");
const { status } = spawnSync(
  process.execPath,
  [cli, "generate", "--no-hints", "--schema", "../../prisma/schema.prisma"],
  {
    stdio: "inherit",
    env: {
      ...process.env,
      // Without this the CLI downloads a native schema engine, which generating never runs.
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
      CHECKPOINT_DISABLE: "1",
    },
  },
);
process.exit(status ?? 1);
