import { withSerwist } from "@serwist/turbopack";
import createNextIntlPlugin from "next-intl/plugin";
import { addCompileHints } from "./scripts/compile-hints";

export default withSerwist(
  createNextIntlPlugin()({
    poweredByHeader: false,
    devIndicators: false,
    compiler: { runAfterProductionCompile: addCompileHints },
    // It loads WebAssembly from its own folder.
    serverExternalPackages: ["subset-font"],
    // `npm test` checks the types; checking again here would only slow the first start.
    typescript: { ignoreBuildErrors: true },
  }),
);
