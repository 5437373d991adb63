import type { ReactNode } from "react";

/** A paragraph for each event that has something to say. */
export const Lines = ({ texts }: { texts: (string | null)[] }): ReactNode =>
  // biome-ignore lint/suspicious/noArrayIndexKey: the lines never change places
  texts.map((text, index) => text && <p key={index}>{text}</p>);
