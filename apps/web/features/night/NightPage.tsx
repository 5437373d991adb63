"use client";

import type { NightSummary } from "@nightkeeper/api";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { isMissing, queries, rpc } from "@/network/rpc";
import { Button } from "@/ui/Button";
import { DeadEnd } from "@/ui/DeadEnd";
import { Page } from "@/ui/Page";
import { Empty, Waiting } from "@/ui/Waiting";
import { ShareSheet } from "../history/ShareSheet";
import { NightPicture } from "./NightPicture";
import { NightMatches, NightStandings, useNightTitle } from "./NightView";
import type { PictureOf } from "./picture-path";

const REFRESH_MS = 15_000;

/** A small number that stands for a summary. */
const versionOf = ({ matches, people }: NightSummary): number =>
  [...JSON.stringify([matches, people])].reduce(
    (hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 1e9,
    0,
  );

interface Props {
  query: Pick<UseQueryResult<NightSummary, unknown>, "data" | "error" | "isError" | "refetch">;
  of: PictureOf;
  share?(language: string): ReactNode;
}

function Night({ query, of, share }: Props): ReactNode {
  const t = useTranslations("night");
  const titleOf = useNightTitle();
  const summary = query.data;
  if (isMissing(query.error)) return <DeadEnd icon="door" title={t("missing")} text={t("missingText")} />;
  return (
    <Page {...(summary && { title: titleOf(summary.night) })}>
      {!summary && <Waiting query={query} />}
      {summary?.matches.length === 0 && <Empty icon="hourglass">{t("none")}</Empty>}
      {summary && summary.matches.length > 0 && (
        <div className="grid items-start gap-5 md:grid-cols-2">
          <NightPicture of={of} night={summary.night} version={versionOf(summary)}>
            {(language) => share?.(language)}
          </NightPicture>
          <div className="flex flex-col gap-5">
            <NightStandings people={summary.people} over />
            <NightMatches matches={summary.matches} />
          </div>
        </div>
      )}
    </Page>
  );
}

export function OwnNightPage({ night }: { night: string }): ReactNode {
  const t = useTranslations("night.share");
  const [sharing, setSharing] = useState(false);
  const query = useQuery(queries.nights.summary.queryOptions({ night }));
  const key = query.data?.shareKey;
  const share = (language: string): ReactNode => (
    <>
      <Button icon="link" onClick={() => setSharing(true)}>
        {t("title")}
      </Button>
      {sharing && (
        <ShareSheet
          title={t("title")}
          text={t(key ? "shared" : "private")}
          path={key ? `/night/shared/${key}?lang=${language}` : null}
          onShare={(on) => rpc.nights.share.mutate({ night, on })}
          onClose={() => setSharing(false)}
        />
      )}
    </>
  );
  return <Night query={query} of={{ night }} share={share} />;
}

export function SharedNightPage({ shareKey: key }: { shareKey: string }): ReactNode {
  const query = useQuery(queries.nights.shared.queryOptions({ key }, { refetchInterval: REFRESH_MS }));
  return <Night query={query} of={{ key }} />;
}
