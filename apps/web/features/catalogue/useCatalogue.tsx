"use client";

import { createContext, type ReactNode, use } from "react";
import type { Catalogue } from "./game-info";

const CatalogueContext = createContext<Catalogue | null>(null);

export function CatalogueProvider({
  catalogue,
  children,
}: {
  catalogue: Catalogue;
  children: ReactNode;
}): ReactNode {
  return <CatalogueContext value={catalogue}>{children}</CatalogueContext>;
}

export function useCatalogue(): Catalogue {
  const catalogue = use(CatalogueContext);
  if (!catalogue) throw new Error("The root layout provides the catalogue");
  return catalogue;
}
