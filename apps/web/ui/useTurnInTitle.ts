import { useTranslations } from "next-intl";
import { useEffect } from "react";
/** Marks the tab's title while a game waits for this player. */
export function useTurnInTitle(yourTurn: boolean): void {
  const mark = `● ${useTranslations("common")("yourTurn")} · `;
  useEffect(() => {
    if (!yourTurn) return;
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
  }, [yourTurn, mark]);
}
