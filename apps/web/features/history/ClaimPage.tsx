"use client";

import { isRefusal, refuse } from "@nightkeeper/engine/core";
import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { isMissing, queries, rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { DeadEnd } from "@/ui/DeadEnd";
import { Loading } from "@/ui/Loading";
import { RequestForm } from "@/ui/RequestForm";

/** The key is in the fragment, which browsers send to no server and no log. */
const claimKey = (): string => location.hash.slice(1);

export function ClaimPage(): ReactNode {
  const t = useTranslations("history.claim");
  const refusalText = useRefusalText();
  const router = useRouter();
  const request = useRequest();
  const me = useQuery(queries.account.me.queryOptions()).data;
  const offer = useQuery({
    queryKey: ["claim"],
    staleTime: "static",
    gcTime: 0,
    queryFn: () =>
      rpc.regulars.peek
        .mutate({ key: claimKey() })
        .catch((error) => refuse(isMissing(error) ? "claimSpent" : "unreachable")),
  }).data;
  if (!offer || me === undefined) return <Loading />;
  if (isRefusal(offer)) return <DeadEnd icon="link" title={t("failed")} text={refusalText(offer) ?? ""} />;
  return (
    <DeadEnd icon="link" title={t("title", { name: offer.name })} text={t("text", { count: offer.matches })}>
      <RequestForm
        request={request}
        action={t("action")}
        onSubmit={() =>
          request.run(
            () => rpc.regulars.claim.mutate({ key: claimKey() }),
            () => router.replace("/history"),
          )
        }
      />
      <p className="text-sm text-muted">
        {me ? (
          t("as", { name: me.name })
        ) : (
          <Link href={`/account?next=${encodeURIComponent(`/claim#${claimKey()}`)}`} className="link">
            {t("signInFirst")}
          </Link>
        )}
      </p>
    </DeadEnd>
  );
}
