import { createSerwistRoute } from "@serwist/turbopack";
import { BUILD } from "@/lib/build";

export const { dynamic, dynamicParams, revalidate, generateStaticParams, GET } = createSerwistRoute({
  swSrc: "features/offline/service-worker.ts",
  useNativeEsbuild: true,
  esbuildOptions: { define: { "process.env.NIGHTKEEPER_BUILD": JSON.stringify(BUILD) } },
  globPatterns: [".next/static/**/*.{js,css}", "public/**/*"],
});
