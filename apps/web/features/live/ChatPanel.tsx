import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type ChatWords, useChat } from "./Chat";
import type { Live } from "./useLiveTable";

/** The chat beside a match on a wide screen, for a game that is played by talking. */
export function ChatPanel({ live, words }: { live: Live; words: ChatWords }): ReactNode {
  const t = useTranslations("live.chat");
  const { tabs, log, footer } = useChat({ live, words });
  return (
    <section aria-label={t("title")} className="panel flex min-h-0 flex-col gap-2 p-3">
      {tabs}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div tabIndex={0} className="min-h-0 grow overflow-y-auto">
        {log}
      </div>
      {footer}
    </section>
  );
}
