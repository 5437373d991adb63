"use client";

import { createContext, type ReactNode, useContext } from "react";

type Lengths = Record<string, number>;

const Context = createContext<Lengths>({});

export const useClipLengths = (): Lengths => useContext(Context);

/** A game's page is given its own cues' lengths, in its own language. All of them would add 1.8 KB to every table's script. */
export function ClipLengths({ ms, children }: { ms: Lengths; children: ReactNode }): ReactNode {
  return <Context value={ms}>{children}</Context>;
}
