import type { ModuleId } from "@nightkeeper/engine/registry";
import { useCatalogue } from "@/features/catalogue/useCatalogue";

/** The address of a companion's table, for a phone or a screen. */
export function useJoinedUrl(): (module: ModuleId, code: string, screen: boolean) => string {
  const { joinedPages } = useCatalogue();
  return (module, code, screen) =>
    `${joinedPages[module]}?code=${encodeURIComponent(code)}${screen ? "&as=screen" : ""}`;
}
