import { type Messages, NextIntlClientProvider } from "next-intl";
import { getMessages } from "next-intl/server";
import type { ReactNode } from "react";

interface Props {
  of?: (keyof Messages)[];
  /** The cues that this page can say, where that is not all of them. */
  cues?: object;
  children: ReactNode;
}

/** Sends the browser the common messages and those that a page names, and no others. */
export async function Translations({ of = [], cues, children }: Props): Promise<ReactNode> {
  const all = { ...(await getMessages()), ...(cues && { cues }) };
  const messages = Object.fromEntries((["common", "games", ...of] as const).map((name) => [name, all[name]]));
  return <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>;
}
