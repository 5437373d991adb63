import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { IconButton, LinkButton } from "@/ui/Button";
import { ConfirmSheet } from "@/ui/ConfirmSheet";
import { Icon } from "@/ui/Icon";
import { dropUnsent, useUnsentPlays } from "./unsent";

/** The plays that are only on this device, each until the server has it. */
export function UnsentPlays(): ReactNode {
  const t = useTranslations("plays.unsent");
  const refusalText = useRefusalText();
  const plays = useUnsentPlays();
  const [dropping, drop] = useState<string>();
  if (plays.length === 0) return null;
  return (
    <div role="status" className="flex flex-col gap-1.5">
      {plays.map(({ play, refusal }) => (
        <div key={play.id} className="panel flex items-center gap-3 border-candle/50! py-1.5 pr-1 pl-3">
          <Icon name={refusal ? "warning" : "offline"} className="text-xl text-candle" />
          <p className="min-w-0 grow leading-snug">
            <b className="block">{play.game.name}</b>
            <span className="text-sm text-muted">{refusalText(refusal) ?? t("waiting")}</span>
          </p>
          {refusal && (
            <LinkButton href={`/log?unsent=${play.id}`} look="quiet" icon="edit" aria-label={t("mend")} />
          )}
          {refusal && <IconButton icon="remove" label={t("drop")} onClick={() => drop(play.id)} />}
        </div>
      ))}
      {dropping && (
        <ConfirmSheet
          title={t("drop")}
          action={t("drop")}
          onConfirm={async () => dropUnsent(dropping)}
          onClose={() => drop(undefined)}
        >
          {t("dropText")}
        </ConfirmSheet>
      )}
    </div>
  );
}
