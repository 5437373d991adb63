"use client";

import { nightOf } from "@nightkeeper/engine/logged";
import { skipToken, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useDeviceTimeZone } from "@/device/time-zone";
import { queries } from "@/network/rpc";
import { useDraft } from "@/storage/useDraft";
import { Button, LinkButton } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Sheet } from "@/ui/Sheet";
import { LinkName } from "../companion/LinkName";
import { People } from "../plays/People";
import type { KeptPad } from "../plays/pad/kept-pad";
import { UnsentPlays } from "../plays/UnsentPlays";
import { setRoster, useRoster } from "../roster/roster";
import { NextGames } from "./NextGames";
import { LatestResult, NightMatches, NightStandings, useNightTitle } from "./NightView";
import { Unfinished } from "./Unfinished";

/** Other phones add to a night too. */
const REFRESH_MS = 10_000;

export function TonightPage(): ReactNode {
  const t = useTranslations("night");
  const common = useTranslations("common");
  const titleOf = useNightTitle();
  const zone = useDeviceTimeZone();
  const night = zone && nightOf(Date.now(), zone);
  const { here, earlier } = useRoster();
  const [pad] = useDraft<KeptPad | null>("pad", null);
  const [linking, setLinking] = useState(false);
  const query = useQuery(
    queries.nights.summary.queryOptions(night ? { night } : skipToken, { refetchInterval: REFRESH_MS }),
  );
  const { matches = [], people = [] } = query.data ?? {};
  const latest = matches.at(-1);
  const played = people.map(({ name }) => name);
  const likely = played.length > 0 ? played : earlier;

  return (
    <Page title={common("titles.tonight")} lead={night ? titleOf(night) : "\u00a0"}>
      <div className="grid items-start gap-5 md:grid-cols-2">
        <div className="flex flex-col gap-5 max-md:contents">
          <div className="grid grid-cols-2 gap-2 *:px-2!">
            <LinkButton href="/log" look="main" icon="quill">
              {common("titles.log")}
            </LinkButton>
            <LinkButton href="/pad" icon="pad" className={pad ? "border-candle!" : ""}>
              {pad ? t("carryOn", { game: pad.game.name }) : common("titles.pad")}
            </LinkButton>
            {/* It is there before the results are, so that nothing moves under a finger. */}
            <LinkButton
              href={night ? `/night/${night}` : "/tonight"}
              icon="laurels"
              className="col-span-2 min-h-14!"
            >
              <span className="min-w-0 leading-tight">
                {t("end")}
                {latest && <LatestResult match={latest} />}
              </span>
            </LinkButton>
          </div>
          <UnsentPlays />
          <section className="panel flex flex-col gap-3 p-3">
            <h2 className="text-2xl">{t("here", { count: here.length })}</h2>
            <People names={here} onChange={setRoster} likely={likely} />
            {here.length === 0 && <p className="text-sm text-muted">{t("hereHint")}</p>}
            {here.length === 0 && likely.length > 1 && (
              <Button icon="people" onClick={() => setRoster([...new Set(likely)])}>
                {t("sameAgain", { names: likely.join(", ") })}
              </Button>
            )}
            {here.length > 0 && (
              <Button
                look="quiet"
                icon="phone"
                className="self-start text-sm"
                onClick={() => setLinking(true)}
              >
                {t("toPhones")}
              </Button>
            )}
          </section>
          {here.length > 0 && (
            <div className="order-1">
              <NextGames players={here.length} tonight={matches.map(({ game }) => game)} />
            </div>
          )}
        </div>
        <div className="flex flex-col gap-5 max-md:contents">
          {query.isError && <Notice tone="hint">{t("offline")}</Notice>}
          {matches.length > 0 && <NightStandings people={people} />}
          <Unfinished />
          {matches.length > 0 && (
            <div className="order-2">
              <NightMatches matches={matches} />
            </div>
          )}
        </div>
      </div>
      {linking && <PhonesSheet names={here} onClose={() => setLinking(false)} />}
    </Page>
  );
}

function PhonesSheet({ names, onClose }: { names: string[]; onClose(): void }): ReactNode {
  const t = useTranslations("night");
  const [name, choose] = useState<string>();
  return (
    <Sheet title={t("toPhones")} onClose={onClose}>
      <Choice
        legend={t("whose")}
        className="flex! flex-wrap *:px-3"
        options={names.map((value) => ({ value, label: value }))}
        value={name}
        onChange={choose}
      />
      {name && <LinkName key={name} name={name} />}
    </Sheet>
  );
}
