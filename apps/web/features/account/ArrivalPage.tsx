"use client";

import type { TicketOffer } from "@nightkeeper/api";
import { isRefusal, type Refusal, refuse } from "@nightkeeper/engine/core";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { isMissing, rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Button, LinkButton } from "@/ui/Button";
import { DeadEnd } from "@/ui/DeadEnd";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { RequestForm } from "@/ui/RequestForm";
import { syncUnsent } from "../companion/sync";
import { carryOnTo, signInPage } from "./return-to";
import { enter } from "./session";

/** The ticket is in the fragment, which browsers send to no server and no log. */
const inLink = (part: "ticket" | "next"): string =>
  new URLSearchParams(location.hash.slice(1)).get(part) ?? "";

async function peek(): Promise<TicketOffer | Refusal> {
  // Tables that were played here offline must be this browser's before it is asked what it has.
  await syncUnsent();
  return rpc.account.peekTicket
    .mutate({ ticket: inLink("ticket") })
    .catch((error) => refuse(isMissing(error) ? "ticketSpent" : "unreachable"));
}

const spendTicket = (): ReturnType<typeof enter> => enter("ticket", { ticket: inLink("ticket") });
const carryOn = (): Promise<void> => carryOnTo(inLink("next"));

/** Where KakaoTalk's browser sends someone. Anyone can send such a link, so it changes nothing unasked. */
export function ArrivalPage(): ReactNode {
  const t = useTranslations("account.arrival");
  const refusalText = useRefusalText();
  const request = useRequest();
  const offer = useQuery({
    queryKey: ["ticket"],
    staleTime: "static",
    gcTime: 0,
    queryFn: peek,
  }).data;

  const same = offer !== undefined && !isRefusal(offer) && offer.effect === "same";
  useEffect(() => {
    // Spent all the same, so that the browser's history keeps no way in.
    if (same) void spendTicket().then(carryOn, carryOn);
  }, [same]);
  useEffect(() => {
    // A second link in the same tab changes only the fragment, and must not be taken for the first.
    const reload = (): void => location.reload();
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, []);

  if (!offer || same) return <Loading />;
  const stay = <Button onClick={carryOn}>{t("stay")}</Button>;
  if (isRefusal(offer)) {
    return (
      <DeadEnd icon="link" title={t("failed")} text={refusalText(offer) ?? ""}>
        {stay}
      </DeadEnd>
    );
  }
  const { effect, name } = offer;
  if (effect === "signIn") {
    return (
      <DeadEnd icon="account" title={t("as", { name: name ?? "" })} text={t("mustSignIn")}>
        <LinkButton look="main" href={signInPage(inLink("next"))}>
          {t("signIn")}
        </LinkButton>
        {stay}
      </DeadEnd>
    );
  }
  const [title, text] =
    effect === "join"
      ? [t("bring"), name === null ? t("joinsGuest") : t("joinsAccount", { name })]
      : [name === null ? t("asGuest") : t("as", { name }), t("sharesAll")];
  return (
    <DeadEnd icon="account" title={title} text={text}>
      <Notice tone="hint">{t(effect === "join" ? "warningJoin" : "warning")}</Notice>
      <RequestForm
        request={request}
        action={t("action")}
        onSubmit={() => request.run(spendTicket, carryOn)}
      />
      {stay}
    </DeadEnd>
  );
}
