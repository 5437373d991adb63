import { type CompanionOptions, estimateMinutes, PLAYERS } from "@nightkeeper/engine/last-night";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { SetupPage } from "@/features/companion/SetupPage";
import { useSeating } from "@/features/companion/useSeating";
import { SoundCheck } from "@/features/narrator/SoundCheck";
import { usePreference } from "@/storage/preference";
import { Choice } from "@/ui/Choice";
import { Disclosure } from "@/ui/Disclosure";
import { Icon } from "@/ui/Icon";
import { Toggle } from "@/ui/Toggle";
import { MatchOptionsForm } from "../MatchOptionsForm";
import { RevealWarning } from "../RevealWarning";
import { CardsToTake } from "./CardsToTake";
import { PaceSettings } from "./PaceSettings";
import { tableOptions, tablePace } from "./preferences";

export function Setup({
  onStart,
}: {
  onStart(options: CompanionOptions, names: string[], introduce: boolean): Promise<void>;
}): ReactNode {
  const t = useTranslations("lastNightCompanion.setup");
  const all = useTranslations();
  const seating = useSeating(PLAYERS);
  const options = usePreference(tableOptions);
  const pace = usePreference(tablePace);
  const [introduce, setIntroduce] = useState(false);
  const players = seating.count;

  return (
    <SetupPage
      title={all("games.last-night.fullName")}
      seating={seating}
      maxPlayers={PLAYERS.max}
      startLabel={t("start")}
      onStart={(names) => onStart(options, names, introduce)}
      beside={
        <section className="panel flex flex-col gap-2 p-4">
          <Toggle
            label={t("introduce")}
            hint={t("introduceHint")}
            checked={introduce}
            onChange={setIntroduce}
          />
          <SoundCheck />
        </section>
      }
    >
      <section className="panel flex flex-col gap-3 p-4">
        <h2 className="text-2xl">{t("take", { players })}</h2>
        <CardsToTake players={players} options={options} />
        <p className="flex flex-wrap items-center justify-between gap-x-4">
          <span className="flex items-center gap-2">
            <Icon name="clock" className="text-candle" />
            {t("estimate", { minutes: estimateMinutes(options, players, pace) })}
          </span>
          <Link href="/last-night/print" prefetch={false} className="link py-2.5">
            {t("noCards")}
          </Link>
        </p>
        <Choice
          legend={t("pointCards")}
          options={(["real", "app"] as const).map((value) => ({ value, label: t(`points.${value}`) }))}
          value={options.pointCards}
          onChange={(pointCards) => tableOptions.set({ pointCards })}
        />
      </section>
      <Disclosure icon="rules" title={all("lastNight.options.title")}>
        <MatchOptionsForm options={options} physical onChange={tableOptions.set} />
        <Toggle
          label={t("culpritSignals")}
          hint={t("culpritSignalsHint")}
          checked={options.culpritSignals}
          onChange={(culpritSignals) => tableOptions.set({ culpritSignals })}
        />
      </Disclosure>
      <RevealWarning options={options} players={(seating.lastTime ?? seating.names).length} />
      <Disclosure icon="settings" title={all("narrator.settings")}>
        <PaceSettings pace={pace} onChange={tablePace.set} />
      </Disclosure>
    </SetupPage>
  );
}
