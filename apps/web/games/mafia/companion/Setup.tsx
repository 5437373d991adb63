import {
  type CompanionOptions,
  checkLineUp,
  mafiaCompanion,
  PLAYERS,
  USUAL_LINE_UP,
} from "@nightkeeper/engine/mafia";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { showTable } from "@/features/companion/CompanionRoute";
import { openTable } from "@/features/companion/moves";
import { SetupPage } from "@/features/companion/SetupPage";
import { useSeating } from "@/features/companion/useSeating";
import { SoundCheck } from "@/features/narrator/SoundCheck";
import { usePreference } from "@/storage/preference";
import { Choice } from "@/ui/Choice";
import { Disclosure } from "@/ui/Disclosure";
import { HouseRules } from "../HouseRules";
import { LineUpForm } from "../LineUp";
import { PaceSettings } from "./PaceSettings";
import { tableOptions } from "./preferences";
import { MODULE } from "./table";

export function Setup(): ReactNode {
  const t = useTranslations("mafiaCompanion.setup");
  const all = useTranslations();
  const seating = useSeating(PLAYERS);
  // A line-up is for the people who are here, so it is not kept for the next table.
  const [lineUp, setLineUp] = useState<Partial<CompanionOptions>>(USUAL_LINE_UP);
  const options = { ...usePreference(tableOptions), ...lineUp };
  return (
    <SetupPage
      title={all("games.mafia.fullName")}
      seating={seating}
      maxPlayers={PLAYERS.max}
      startLabel={t("start")}
      check={(players) => checkLineUp(options, players)}
      onStart={async (names) => showTable(await openTable(MODULE, mafiaCompanion, options, names))}
    >
      <section className="panel flex flex-col gap-2 p-4">
        <LineUpForm
          options={options}
          players={seating.count}
          onChange={(change) => setLineUp({ ...lineUp, ...change })}
        />
      </section>
      <section className="panel flex flex-col gap-2 p-4">
        <Choice
          legend={t("device")}
          options={(["middle", "passed"] as const).map((value) => ({ value, label: t(value) }))}
          value={options.device}
          onChange={(device) => tableOptions.set({ device })}
        />
        <p className="min-h-10 text-sm text-muted">{t(`${options.device}Hint`)}</p>
        <SoundCheck />
      </section>
      <Disclosure icon="rules" title={t("rules")}>
        <HouseRules options={options} onChange={tableOptions.set} />
        <Link href="/mafia/rules" prefetch={false} className="link py-2">
          {all("games.mafia.titles.rules")}
        </Link>
      </Disclosure>
      <Disclosure icon="settings" title={all("narrator.settings")}>
        <PaceSettings />
      </Disclosure>
    </SetupPage>
  );
}
