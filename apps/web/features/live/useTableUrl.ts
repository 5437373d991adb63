import type { Invitation } from "@nightkeeper/api";
import { useCatalogue } from "../catalogue/useCatalogue";

export function useTableUrl(): (table: Invitation, more?: string) => string {
  const { tablePages } = useCatalogue();
  return ({ id, module, code }, more = "") => `${tablePages[module].path}?table=${id}&code=${code}${more}`;
}
