import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { usePreference } from "@/storage/preference";
import { Button, IconButton } from "@/ui/Button";
import { Invite } from "@/ui/Invite";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { leaveSoundTo } from "../../narrator/broadcast";
import { mirror, showOnScreen, startMirror } from "../../plays/pad/mirror";
import { sendToScreen } from "./screen-link";

/** Gives the code by which a television joins. */
export function ScreenButton(): ReactNode {
  const t = useTranslations("scripts.screen");
  const pad = useTranslations("plays.pad");
  const [open, setOpen] = useState(false);
  const { code } = usePreference(mirror);
  const start = (): void => {
    startMirror();
    sendToScreen();
    setOpen(true);
  };
  const stop = (): void => {
    void showOnScreen(null);
    leaveSoundTo(null);
    setOpen(false);
  };
  return (
    <>
      <IconButton icon="screen" label={pad("screen")} onClick={start} />
      {open && (
        <Sheet title={pad("screen")} onClose={() => setOpen(false)}>
          <p className="text-muted">{t("text")}</p>
          {code ? <Invite code={code} label={pad("code")} /> : <Notice tone="hint">{t("waiting")}</Notice>}
          <Button onClick={stop}>{pad("stopScreen")}</Button>
        </Sheet>
      )}
    </>
  );
}
