"use client";

import { useEffect } from "react";

/** Long enough for the page itself to have loaded first. */
const SETTLE_MS = 1500;

/** Names and chat may need letters that the cut-down fonts lack. The list of those pieces is too long to wait for. */
export function WholeFonts(): null {
  useEffect(() => {
    const timer = setTimeout(() => import("./whole-fonts.css").catch(() => {}), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return null;
}
