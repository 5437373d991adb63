"use client";

import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { queryClient } from "./rpc";

export function QueryProvider({ children }: { children: ReactNode }): ReactNode {
  // Tells browser tests and benchmarks that the page now answers taps.
  useEffect(() => void document.documentElement.toggleAttribute("data-ready", true), []);
  return <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>;
}
