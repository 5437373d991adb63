"use client";

import type { MatchPage } from "@nightkeeper/api";
import { useQuery } from "@tanstack/react-query";
import { useParams, useRouter, useSearchParams } from "next/navigation";
import { useFormatter, useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { isMissing, queries, queryClient, rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Button, LinkButton } from "@/ui/Button";
import { DeadEnd } from "@/ui/DeadEnd";
import { Page } from "@/ui/Page";
import { RequestForm } from "@/ui/RequestForm";
import { Portraits } from "@/ui/SeatMark";
import { Sheet } from "@/ui/Sheet";
import { Waiting } from "@/ui/Waiting";
import { useCatalogue } from "../catalogue/useCatalogue";
import { useGameText } from "../catalogue/useGameText";
import { changeRecord } from "../companion/record";
import { bgStatsLink } from "./bg-stats";
import type { GameViews, PastMatchProps } from "./game-views";
import { LoggedPlay } from "./LoggedPlay";
import { LookBack } from "./LookBack";
import { portraitsIn } from "./portraits";
import { ResultSheet } from "./ResultSheet";
import { ShareSheet } from "./ShareSheet";
import { minutesOf, nameInLog, usePlayerName, zoneOf } from "./words";

const DAY_MINUTES = 24 * 60;

export function MatchDetails({ views }: { views: GameViews<PastMatchProps> }): ReactNode {
  const t = useTranslations("history");
  const all = useTranslations();
  const format = useFormatter();
  const playerName = usePlayerName();
  const { ours, wayOf } = useGameText();
  const access = { id: useParams<{ id: string }>().id, share: useSearchParams().get("share") ?? undefined };
  const query = useQuery(queries.history.match.queryOptions(access));
  const match = query.data;
  const replay = useQuery(
    queries.history.replay.queryOptions(access, { enabled: match?.hasReplay === true, staleTime: "static" }),
  ).data;

  if (isMissing(query.error))
    return <DeadEnd icon="door" title={t("match.missing")} text={t("match.missingText")} />;
  if (!match)
    return (
      <Page>
        <Waiting query={query} />
      </Page>
    );
  const { log } = match;
  const game = ours(match.game);
  const Game = game && !log ? views[game] : LoggedPlay;
  const nameOf = nameInLog(match, replay, playerName);
  const minutes = minutesOf(match);
  const replaced = match.rated ? match.players.filter(({ facts }) => facts.replaced) : [];
  const notes = [
    format.dateTime(match.finishedAt, {
      dateStyle: "long",
      ...(!log?.dateOnly && { timeStyle: "short" }),
      timeZone: zoneOf(match),
    }),
    minutes !== null &&
      (minutes < DAY_MINUTES
        ? t("match.minutes", { minutes })
        : t("match.days", { days: Math.round(minutes / DAY_MINUTES) })),
    log ? log.location : (wayOf(match) ?? t(`ways.${match.way}`)),
    log?.ignored && t("match.ignored"),
    match.kind !== "people" && t(`kinds.${match.kind}`),
    t(`match.rated.${match.rated ?? "none"}`),
    replaced.length > 0 &&
      t("match.ratedLast", { names: replaced.map((player) => playerName(player)).join(", ") }),
    match.corrected && t("match.corrected"),
    match.stoppedEarly && match.kind !== "abandoned" && t("match.stoppedEarly"),
  ];
  return (
    <Page
      title={game ? all(`games.${game}.fullName`) : (match.about?.name ?? "")}
      lead={notes.filter(Boolean).join(" · ")}
      actions={
        match.member && (
          <LinkButton
            href="/history"
            look="quiet"
            icon="history"
            aria-label={all("common.titles.history")}
            className="text-lg"
          />
        )
      }
    >
      {game && match.hasReplay && match.way !== "companion" && (
        <LookBack game={game} match={match} share={access.share} />
      )}
      <div className="grid items-start gap-4 md:grid-cols-2">
        <Portraits value={portraitsIn(match.players)}>
          <Game match={match} replay={replay} nameOf={nameOf} />
        </Portraits>
      </div>
      {match.member && <MatchActions match={match} />}
    </Page>
  );
}

function MatchActions({ match }: { match: MatchPage }): ReactNode {
  const t = useTranslations("history.match");
  const all = useTranslations("history");
  const locale = useLocale();
  const ours = useGameText().ours(match.game);
  const router = useRouter();
  const { games } = useCatalogue();
  const request = useRequest();
  const [sheet, setSheet] = useState<"share" | "correct" | "remove" | null>(null);
  const { id, shareKey } = match;
  const close = (): void => setSheet(null);
  const forget = async (): Promise<void> => {
    await changeRecord(id, () => undefined).catch(() => {});
    queryClient.removeQueries(queries.history.list.pathFilter());
    router.replace("/history");
  };
  return (
    <div className="grid grid-cols-2 gap-2 *:px-2! sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
      <Button icon="share" onClick={() => setSheet("share")}>
        {t("share")}
      </Button>
      {match.kind !== "abandoned" && (
        <LinkButton
          icon="outside"
          href={bgStatsLink(
            match,
            ours
              ? games[ours]
              : {
                  title: match.about?.name ?? "",
                  ...(match.about?.bggId && { boardGameGeekId: match.about.bggId }),
                },
            all(match.log ? "unnamed" : "anonymous"),
          )}
          target="_blank"
          rel="noreferrer"
        >
          {t("bgStats")}
        </LinkButton>
      )}
      {match.owned && match.log && (
        <LinkButton icon="edit" href={`/log?edit=${id}`}>
          {all("enter.correct")}
        </LinkButton>
      )}
      {match.owned && !match.log && match.kind !== "imported" && (
        <Button icon="edit" onClick={() => setSheet("correct")}>
          {all("enter.correct")}
        </Button>
      )}
      {match.owned && (
        <Button icon="remove" onClick={() => setSheet("remove")}>
          {t("remove")}
        </Button>
      )}
      {sheet === "correct" && <ResultSheet match={match} onClose={close} />}
      {sheet === "share" && (
        <ShareSheet
          title={t("share")}
          text={t(shareKey ? "shared" : "private")}
          path={shareKey && `/history/${id}?share=${shareKey}&lang=${locale}`}
          onShare={(on) => rpc.history.share.mutate({ id, on })}
          onClose={close}
        />
      )}
      {sheet === "remove" && (
        <Sheet title={t("remove")} onClose={close}>
          <RequestForm
            request={request}
            action={t("removeAction")}
            onSubmit={() => request.run(() => rpc.history.remove.mutate({ id }), forget)}
          >
            <p>{t("removeText")}</p>
          </RequestForm>
        </Sheet>
      )}
    </div>
  );
}
