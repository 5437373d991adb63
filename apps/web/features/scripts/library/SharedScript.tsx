import { isRefusal, type Refusal } from "@nightkeeper/engine/core";
import type { GameScript } from "@nightkeeper/engine/scripts";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { isMissing, queries } from "@/network/rpc";
import { ActionBar } from "@/ui/ActionBar";
import { Button } from "@/ui/Button";
import { DeadEnd } from "@/ui/DeadEnd";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { goTo } from "../go-to";
import { RolesInPlay, rolesInPlay } from "../screen/Board";
import { receiveScript, useWording } from "../useScripts";

/** Where a shared link leads. Nothing is kept until its reader says so. */
export function SharedScript({ shareKey }: { shareKey: string }): ReactNode {
  const t = useTranslations();
  const { data, error, refetch } = useQuery(
    queries.scripts.shared.queryOptions({ key: shareKey.slice(0, 100) }),
  );
  if (data) return <Offer script={data} />;
  if (!error) return <Loading />;
  if (isMissing(error))
    return <DeadEnd icon="link" title={t("scripts.shared.gone")} text={t("scripts.shared.goneText")} />;
  return (
    <DeadEnd icon="offline" title={t("common.offline")} text={t("common.unreachable")}>
      <Button look="main" onClick={() => refetch()}>
        {t("common.retry")}
      </Button>
    </DeadEnd>
  );
}

function Offer({ script }: { script: GameScript }): ReactNode {
  const t = useTranslations("scripts");
  const refusalText = useRefusalText();
  const { nameOf } = useWording(script);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const deck = Object.fromEntries(script.roles.map(({ id }) => [id, 1]));
  const keep = (): void => {
    const id = receiveScript(script);
    isRefusal(id) ? setRefusal(id) : goTo({ script: id }, true);
  };
  return (
    <Page
      narrow
      title={nameOf(script)}
      lead={t("library.about", { ...script.players, roles: script.roles.length })}
    >
      <RolesInPlay roles={rolesInPlay({ script, deck, players: 0, quests: [] }, nameOf)} />
      <p className="text-muted">{t("shared.text")}</p>
      <ActionBar>
        <Notice>{refusalText(refusal)}</Notice>
        <Button look="main" onClick={keep}>
          {t("shared.keep")}
        </Button>
      </ActionBar>
    </Page>
  );
}
