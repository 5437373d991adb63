import { randomBytes } from "node:crypto";
import { withSerwist } from "@serwist/turbopack";
import createNextIntlPlugin from "next-intl/plugin";
import { addCompileHints } from "./scripts/compile-hints";

// Next's workers read this file again, and must come to the same name.
process.env.NIGHTKEEPER_BUILD ||= randomBytes(10).toString("hex");
const build = process.env.NIGHTKEEPER_BUILD;

export default withSerwist(
  createNextIntlPlugin("./server/request-locale.ts")({
    generateBuildId: () => build,
    env: { NIGHTKEEPER_BUILD: build },
    // It traces which of Next's files serve pages, and `scripts/build-pages.mjs` ships only those.
    output: "standalone",
    images: { unoptimized: true },
    poweredByHeader: false,
    devIndicators: false,
    experimental: {
      // A clone builds on the host's laptop, where these two would take 200 MB more for files that are never served.
      turbopackFileSystemCacheForBuild: false,
      turbopackSourceMaps: process.env.NODE_ENV !== "production",
      // A home network has only HTTP/1.1, where each small script waits for one of six connections.
      // Merged, a table needs 9 scripts and shows in 3.2 s on a slow phone, against 14 and 3.5 s.
      turbopackChunking: { minChunkSize: 100_000, maxMergeChunkSize: 200_000, requestCost: 200_000 },
    },
    compiler: { runAfterProductionCompile: addCompileHints },
    // It loads WebAssembly from its own folder.
    serverExternalPackages: ["subset-font"],
    // `npm test` checks the types; checking again here would only slow the first start.
    typescript: { ignoreBuildErrors: true },
  }),
);
