import { useTranslations } from "next-intl";
import { useEffect } from "react";

/** Puts in the tab's title how many tables wait for this player, and says so if the one on show is among them. */
export function useTurnInTitle(count: number, here = true): void {
  const yourTurn = useTranslations("common")("yourTurn");
  const mark = count === 0 ? "" : here ? `(${count}) ${yourTurn} · ` : `(${count}) `;
  useEffect(() => {
    if (!mark) return;
    const apply = (): void => {
      if (document.title && !document.title.startsWith(mark)) document.title = mark + document.title;
    };
    apply();
    // Next writes the title itself, sometimes after this has run.
    const observer = new MutationObserver(apply);
    observer.observe(document.head, { childList: true, subtree: true, characterData: true });
    return () => {
      observer.disconnect();
      document.title = document.title.replace(mark, "");
    };
  }, [mark]);
}
