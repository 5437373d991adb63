import { normalizeText } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { usePreference } from "@/lib/preference";
import { Button } from "@/ui/Button";
import { LineForm } from "@/ui/LineForm";
import { Notice } from "@/ui/Notice";
import { player } from "./preferences";
import type { Live } from "./useLiveTable";
/** For someone at a table without a seat: a name is all it takes. */
export function SitForm({ live }: { live: Live }): ReactNode {
  const t = useTranslations("live");
  const refusalText = useRefusalText();
  const { room } = live;
  const remembered = usePreference(player).name;
  const [typed, setTyped] = useState<string>();
  const name = typed ?? remembered;
  const absent = room.members.filter(({ present, local }) => !present && !local);
  const sit = async (): Promise<void> => {
    if (await live.command({ type: "sit", name })) player.set({ name: normalizeText(name) });
  };
  return (
    <div className="flex flex-col gap-2">
      {room.cannotSit ? (
        <Notice tone="hint">
          {refusalText(room.cannotSit)} {t("watching")}
        </Notice>
      ) : (
        <LineForm
          label={t("yourName")}
          action={t(room.stage === "lobby" ? "sit" : "sitNextCase")}
          value={name}
          onChange={setTyped}
          onSubmit={sit}
          autoFocus={room.stage === "lobby"}
          enterKeyHint="go"
        />
      )}
      {room.you.asking ? (
        <Notice tone="hint">{t("asked")}</Notice>
      ) : (
        absent.map(({ id, name: holder }) => (
          <Button key={id} icon="phone" onClick={() => live.command({ type: "askForSeat", member: id })}>
            {t("askForSeat", { name: holder })}
          </Button>
        ))
      )}
    </div>
  );
}
