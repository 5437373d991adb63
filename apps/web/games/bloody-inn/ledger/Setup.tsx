import {
  CARDS,
  GUEST_COUNT,
  type LedgerOptions,
  PLAYERS,
  rentDependsOnRank,
  STARTING_PEASANTS,
  type Switches,
  switchesFor,
} from "@nightkeeper/engine/bloody-inn";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { SetupPage } from "@/features/companion/SetupPage";
import { useSeating } from "@/features/companion/useSeating";
import { usePreference } from "@/storage/preference";
import { Choice } from "@/ui/Choice";
import { Icon } from "@/ui/Icon";
import type { IconName } from "@/ui/icon-set";
import { Toggle } from "@/ui/Toggle";
import { RuleSetForm } from "../RuleSetForm";
import { PaceForm } from "./Announcer";
import { ledgerOptions } from "./preferences";

const PEASANTS_IN_THE_BOX = 8;

export function Setup({
  onStart,
}: {
  onStart(options: LedgerOptions, names: string[]): Promise<void>;
}): ReactNode {
  const t = useTranslations("ledger.setup");
  const all = useTranslations();
  const seating = useSeating(PLAYERS);
  const options = usePreference(ledgerOptions);
  const [first, setFirst] = useState<string | null>(null);
  const players = seating.count;

  return (
    <SetupPage
      title={all("games.bloody-inn.fullName")}
      seating={seating}
      maxPlayers={PLAYERS.max}
      startLabel={t("start")}
      onStart={(names) =>
        onStart(
          { ...options, firstPlayer: first !== null && names.includes(first) ? names.indexOf(first) : null },
          names,
        )
      }
      beside={
        <section className="panel flex flex-col gap-3 p-4">
          <RuleSetForm options={options} onChange={ledgerOptions.set} />
        </section>
      }
    >
      <section className="panel flex flex-col gap-3 p-4">
        <h2 className="text-2xl">{t("layOut", { players })}</h2>
        <LayOut rules={switchesFor(options, players)} players={players} />
      </section>
      <section className="panel flex flex-col gap-3 p-4">
        {seating.names.length > 1 && (
          <Choice
            legend={all("bloodyInn.firstPlayer")}
            options={[
              { value: null, label: t("random") },
              ...seating.names.map((name) => ({ value: name, label: name })),
            ]}
            value={first !== null && seating.names.includes(first) ? first : null}
            onChange={setFirst}
            className={seating.names.some((name) => name.length > 6) ? "grid-cols-2" : "grid-cols-3"}
          />
        )}
        <Toggle
          label={all("ledger.followTurns")}
          hint={all("ledger.followTurnsHint")}
          checked={options.followTurns}
          onChange={(followTurns) => ledgerOptions.set({ followTurns })}
        />
        <PaceForm turns={options.followTurns} />
      </section>
    </SetupPage>
  );
}

export function LayOut({ rules, players }: { rules: Switches; players: number }): ReactNode {
  const t = useTranslations("ledger.layOut");
  const extra = players * STARTING_PEASANTS + rules.bistroPeasants - PEASANTS_IN_THE_BOX;
  const lines: [IconName, string | false][] = [
    ["door", t("rooms", { rooms: rules.rooms, neutral: rules.rooms - players })],
    ["cards", t("deck", { removed: GUEST_COUNT - rules.deck, deck: rules.deck })],
    [
      CARDS.peasant.name,
      `${t("peasants", { bistro: rules.bistroPeasants })} ${extra > 0 ? t("tokens", { extra }) : ""}`,
    ],
    ["barn", t(rules.barn ? "barn" : "noBarn")],
    ["check10", t("money", { cash: rules.startingCash })],
    ["keys", rentDependsOnRank(rules) && t("rates", { rates: rules.rent.join(" / ") })],
  ];
  return (
    <ul className="flex flex-col gap-2.5 leading-snug">
      {lines.map(
        ([icon, text]) =>
          text && (
            <li key={icon} className="flex items-center gap-3">
              <Icon name={icon} className="text-2xl text-candle" />
              {text}
            </li>
          ),
      )}
    </ul>
  );
}
