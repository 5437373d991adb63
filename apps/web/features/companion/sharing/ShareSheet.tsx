import type { Seat } from "@nightkeeper/engine/core";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { usePreference } from "@/storage/preference";
import { Button } from "@/ui/Button";
import { ConfirmSheet } from "@/ui/ConfirmSheet";
import { Invite } from "@/ui/Invite";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { Toggle } from "@/ui/Toggle";
import type { CompanionRecord } from "../record";
import { sharingSettings } from "./preferences";
import { shareTable } from "./share";

const REFRESH_MS = 2000;

/** The one code for players' phones and a television, and who has taken which name. */
export function ShareSheet({ record, onClose }: { record: CompanionRecord; onClose(): void }): ReactNode {
  const t = useTranslations("companion.share");
  const refusalText = useRefusalText();
  const { screenSpeaks } = usePreference(sharingSettings);
  const { run, refusal } = useRequest();
  const [freeing, setFreeing] = useState<Seat | null>(null);
  const { data, isError } = useQuery({
    queryKey: ["sharing", record.table.id],
    queryFn: () => shareTable(record),
    refetchInterval: REFRESH_MS,
  });

  return (
    <Sheet title={t("title")} onClose={onClose}>
      <p className="text-muted">{t("text")}</p>
      <Notice tone="hint">{isError && t("wait")}</Notice>
      {data && (
        <>
          <Invite code={data.code} label={t("code")} />
          <ul aria-label={t("names")} className="flex flex-col gap-1.5">
            {record.names.map((name, seat) => {
              const holder = data.holders[seat];
              return (
                <li
                  key={name}
                  className="flex min-h-14 items-center gap-2 rounded-xl bg-raised py-1 pr-1.5 pl-3"
                >
                  <span className="min-w-0 grow leading-tight">
                    <b>{name}</b>
                    <span className={`block text-sm ${holder ? "text-candle" : "text-muted"}`}>
                      {t(`holder.${holder ?? "nobody"}`)}
                    </span>
                  </span>
                  {holder ? (
                    <Button
                      aria-label={t("freeName", { name })}
                      onClick={() => setFreeing(seat)}
                      className="shrink-0"
                    >
                      {t("free")}
                    </Button>
                  ) : (
                    !data.holders.includes("you") && (
                      <Button
                        aria-label={t("mineName", { name })}
                        onClick={() => run(() => rpc.companion.takeName.mutate({ code: data.code, seat }))}
                        className="shrink-0"
                      >
                        {t("mine")}
                      </Button>
                    )
                  )}
                </li>
              );
            })}
          </ul>
          <Notice>{refusalText(refusal)}</Notice>
          <Toggle
            label={t("screenSpeaks")}
            hint={t("screenSpeaksHint")}
            checked={screenSpeaks}
            onChange={(on) => sharingSettings.set({ screenSpeaks: on })}
          />
          {freeing !== null && (
            <ConfirmSheet
              title={t("freeName", { name: record.names[freeing] ?? "" })}
              action={t("free")}
              onConfirm={() => run(() => rpc.companion.freeName.mutate({ code: data.code, seat: freeing }))}
              onClose={() => setFreeing(null)}
            >
              <p>{t("freeText")}</p>
            </ConfirmSheet>
          )}
        </>
      )}
    </Sheet>
  );
}
