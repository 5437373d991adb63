import { type Messages, NextIntlClientProvider } from "next-intl";
import { getMessages } from "next-intl/server";
import type { ReactNode } from "react";

interface Props {
  of?: (keyof Messages)[];
  children: ReactNode;
}

/** Sends the browser the common messages and those that a page names, and no others. */
export async function Translations({ of = [], children }: Props): Promise<ReactNode> {
  const all = await getMessages();
  const messages = Object.fromEntries((["common", "games", ...of] as const).map((name) => [name, all[name]]));
  return <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>;
}
