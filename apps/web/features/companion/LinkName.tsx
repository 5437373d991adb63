import { isRefusal } from "@nightkeeper/engine/core";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Notice } from "@/ui/Notice";
import { PhoneLink } from "@/ui/PhoneLink";
import { Sheet } from "@/ui/Sheet";
import { Waiting } from "@/ui/Waiting";
import type { CompanionRecord } from "./record";
/** The QR code by which a player makes a typed name theirs. */
export function LinkName({ name, table }: { name: string; table?: string }): ReactNode {
  const t = useTranslations("companion.link");
  const refusalText = useRefusalText();
  const claiming = useRequest();
  // Asked again and again, so that the screen shows when the player has scanned it.
  const invitation = useQuery({
    queryKey: ["invitation", name, table],
    queryFn: () => rpc.regulars.invite.mutate({ name, table }),
    refetchInterval: 3000,
  });
  const { data } = invitation;
  if (!data) return <Waiting query={invitation} />;
  if (isRefusal(data)) return <Notice tone="hint">{refusalText(data)}</Notice>;
  if ("linked" in data)
    return (
      <p role="status" className="text-center font-semibold text-candle">
        {t("linked", { name })}
      </p>
    );
  return (
    <>
      <p className="text-muted">{t("text", { name })}</p>
      <PhoneLink path={`/claim#${data.key}`} />
      <Button onClick={() => claiming.run(() => rpc.regulars.claim.mutate(data))}>
        {t("itIsMe", { name })}
      </Button>
      <Notice>{refusalText(claiming.refusal)}</Notice>
    </>
  );
}

/** A menu's button for linking the names at a running table. */
export function LinkNamesButton({ record }: { record: CompanionRecord }): ReactNode {
  const t = useTranslations("companion.link");
  const [open, setOpen] = useState(false);
  const [name, setName] = useState<string>();
  return (
    <>
      <Button icon="link" onClick={() => setOpen(true)}>
        {t("title")}
      </Button>
      {open && (
        <Sheet title={t("title")} onClose={() => setOpen(false)}>
          <Choice
            legend={t("who")}
            className="grid-cols-2"
            options={record.names.map((value) => ({ value, label: value }))}
            value={name}
            onChange={setName}
          />
          {name && <LinkName key={name} name={name} table={record.table.id} />}
        </Sheet>
      )}
    </>
  );
}
