import { useTranslations } from "next-intl";
import { type ReactNode, useLayoutEffect, useState, useSyncExternalStore } from "react";
import { createPortal } from "react-dom";
import { useRefusalText } from "@/i18n/useRefusalText";
import { usePreference } from "@/storage/preference";
import { Icon } from "@/ui/Icon";
import type { IconName } from "@/ui/icon-set";
import { onTopSheetChange, topSheet } from "@/ui/top-sheet";
import { soundSettings } from "../narrator/preferences";
import { useSoundUnlocked } from "../narrator/useVoice";
import type { Live } from "./useLiveTable";

interface Message {
  icon: IconName;
  text: string;
  /** What the text is about, where its reader may have turned to something else. */
  title?: string;
  refused?: boolean;
}

/** The one that matters most. */
function useMessage({ connected, sending, delivery, refusal, speaks, room }: Live): Message | null {
  const t = useTranslations();
  const refusalText = useRefusalText();
  const unlocked = useSoundUnlocked();
  const { muted } = usePreference(soundSettings);
  const refused = refusalText(delivery?.refusal ?? refusal);
  if (!connected)
    return { icon: "offline", text: sending ? t(`connection.kept.${sending}`) : t("common.reconnecting") };
  if (refused) {
    const about = delivery?.refusal && { title: t(`connection.refused.${delivery.kind}`) };
    return { icon: "warning", text: refused, refused: true, ...about };
  }
  if (sending) return { icon: "hourglass", text: t(`connection.sending.${sending}`) };
  if (delivery) return { icon: "check", text: t(`connection.sent.${delivery.kind}`) };
  if (speaks && !unlocked && !muted && room.way === "room" && room.stage === "playing")
    return { icon: "muted", text: t("narrator.unlock") };
  return null;
}

/**
 * How this device stands with the server: cut off, sending, sent or refused. It floats, so that nothing
 * moves under a finger, and lives in the top sheet, since a screen reader is told of nothing beneath one.
 */
export function SendState({ live }: { live: Live }): ReactNode {
  const message = useMessage(live);
  const layer = useSyncExternalStore(onTopSheetChange, topSheet) ?? document.body;
  // A screen may have its own place for the same words, beside the control that they are about.
  const [saidInPlace, setSaidInPlace] = useState(false);
  useLayoutEffect(() => {
    const notices = message ? [...layer.querySelectorAll("[data-notice]")] : [];
    setSaidInPlace(notices.some(({ textContent }) => textContent === message?.text));
  });
  // An outage may last, so it covers the stale headline and leaves the header's buttons in view.
  const belowHeader = !live.connected && layer === document.body;
  return createPortal(
    <div
      aria-live="polite"
      data-send-state
      className={`pointer-events-none fixed inset-x-2 z-30 flex justify-center font-sans text-sm font-normal wide:top-2 wide:text-2xl ${belowHeader ? "top-13" : "top-1"}`}
    >
      {message && !saidInPlace && (
        <div
          className={`flex min-h-11 max-w-4xl items-center gap-2 rounded-xl border px-3 py-1 text-left leading-tight shadow-lg shadow-black/60 max-sm:w-full ${message.refused ? "border-ember/50 bg-[#3a1411] text-[#ffc9c0]" : "border-candle/40 bg-[#33260f] text-candle"}`}
        >
          <Icon name={message.icon} className="text-[1.25em]" />
          <div>
            {message.title && <b>{message.title}</b>}
            <p role={message.refused ? "alert" : undefined}>{message.text}</p>
          </div>
        </div>
      )}
    </div>,
    layer,
  );
}
