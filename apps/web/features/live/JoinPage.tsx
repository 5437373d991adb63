"use client";

import { isRefusal, type Refusal } from "@nightkeeper/engine/core";
import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useParams, useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { queries, rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Icon } from "@/ui/Icon";
import { LineForm } from "@/ui/LineForm";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Toggle } from "@/ui/Toggle";
import { useCatalogue } from "../catalogue/useCatalogue";
import { useJoinedUrl } from "../companion/joined/useJoinedUrl";
import { useTableUrl } from "./useTableUrl";

const REFRESH_MS = 5000;

/** Turns a code, typed or in the address, into its table. */
export function JoinPage(): ReactNode {
  const t = useTranslations("live.join");
  const all = useTranslations();
  const refusalText = useRefusalText();
  const router = useRouter();
  const linked = useParams<{ code?: string }>().code;
  const [code, setCode] = useState(linked ? decodeURIComponent(linked) : "");
  const [screen, setScreen] = useState(false);
  const { run, refusal } = useRequest();
  const { tablePages } = useCatalogue();
  const joinedUrl = useJoinedUrl();
  const tableUrl = useTableUrl();
  const { data: listed } = useQuery({
    ...queries.live.listed.queryOptions(),
    refetchInterval: REFRESH_MS,
    enabled: !linked,
  });

  const addressOf = async (typed: { code: string }): Promise<string | Refusal> => {
    const live = await rpc.live.find.query(typed);
    if (!isRefusal(live)) return tableUrl(live, screen ? "&as=screen" : "");
    const real = live.refused === "noSuchCode" ? await rpc.companion.find.query(typed) : live;
    if (!isRefusal(real)) return joinedUrl(real.module, real.code, screen);
    const pad = real.refused === "noSuchCode" ? await rpc.pads.find.query(typed) : real;
    return isRefusal(pad) ? pad : `/pad/${pad.code}`;
  };
  const join = (): Promise<void> =>
    run(
      () => addressOf({ code: code.slice(0, 300) }),
      (address) => router.replace(address),
    );
  const follow = useEffectEvent(join);
  useEffect(() => {
    if (linked) void follow();
  }, [linked]);

  if (linked && !refusal) return <Loading />;
  return (
    <Page narrow title={all("common.titles.join")} lead={t("lead")}>
      <LineForm
        label={t("code")}
        action={t("action")}
        value={code}
        onChange={setCode}
        onSubmit={join}
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        autoFocus
        className="min-h-14! text-2xl! font-bold tracking-widest uppercase placeholder:text-base placeholder:font-normal placeholder:tracking-normal placeholder:normal-case"
      />
      <Notice>{refusalText(refusal)}</Notice>
      <Toggle label={t("asScreen")} hint={t("asScreenHint")} checked={screen} onChange={setScreen} />
      {listed && (
        <section className="flex flex-col gap-2">
          <h2 className="text-2xl">{t("listed")}</h2>
          {listed.length === 0 && <p className="text-muted">{t("noneListed")}</p>}
          {listed.map((table) => (
            <Link
              key={table.id}
              href={tableUrl(table, screen ? "&as=screen" : "")}
              prefetch={false}
              className="panel flex items-center gap-3 p-3 hover:border-muted"
            >
              <span className="min-w-0 grow">
                <b>{all(`games.${tablePages[table.module].game}.name`)}</b>
                <span className="block text-sm text-muted">{table.names.join(", ")}</span>
              </span>
              <span className="shrink-0 tabular-nums">
                {table.names.length}/{table.max}
              </span>
              <Icon name="next" />
            </Link>
          ))}
        </section>
      )}
    </Page>
  );
}
