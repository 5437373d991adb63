import { withSerwist } from "@serwist/turbopack";
import createNextIntlPlugin from "next-intl/plugin";

export default withSerwist(
  createNextIntlPlugin()({
    poweredByHeader: false,
    devIndicators: false,
    // `npm test` checks the types; checking again here would only slow the first start.
    typescript: { ignoreBuildErrors: true },
  }),
);
