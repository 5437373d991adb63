import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { usePreference } from "@/storage/preference";
import { Toggle } from "@/ui/Toggle";
import { NoticeSwitch } from "../notices/NoticeSwitch";
import { player } from "./preferences";

/** How this device tells its player that it is their turn. */
export function Alerts(): ReactNode {
  const t = useTranslations("live.alerts");
  const { signal } = usePreference(player);
  return (
    <>
      <Toggle
        label={t("signal")}
        hint={t("signalHint")}
        checked={signal}
        onChange={(on) => player.set({ signal: on })}
      />
      <NoticeSwitch />
    </>
  );
}
