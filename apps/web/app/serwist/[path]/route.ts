import { createSerwistRoute } from "@serwist/turbopack";
import { BUILD } from "@/network/build";
import { ART } from "@/server/art";
import { OFFLINE_PAGES } from "@/server/game-pages";
import { NOTICE_WORDS } from "@/server/notice-words";

export const { dynamic, dynamicParams, revalidate, generateStaticParams, GET } = createSerwistRoute({
  swSrc: "features/offline/service-worker.ts",
  useNativeEsbuild: true,
  esbuildOptions: {
    define: {
      "process.env.NIGHTKEEPER_BUILD": JSON.stringify(BUILD),
      ART: JSON.stringify(Object.keys(ART)),
      NOTICE_WORDS: JSON.stringify(NOTICE_WORDS),
      OFFLINE_PAGES: JSON.stringify(OFFLINE_PAGES),
    },
  },
  // The clips are kept as each game asks for them.
  globPatterns: [".next/static/**/*.{js,css}", "public/*.*"],
});
