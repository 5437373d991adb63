import { isRefusal } from "@nightkeeper/engine/core";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { PhoneLink } from "@/ui/PhoneLink";
import { Waiting } from "@/ui/Waiting";

/** The QR code by which a player makes a typed name theirs. */
export function LinkName({ name }: { name: string }): ReactNode {
  const t = useTranslations("companion.link");
  const refusalText = useRefusalText();
  const claiming = useRequest();
  // Asked again and again, so that the screen shows when the player has scanned it.
  const invitation = useQuery({
    queryKey: ["invitation", name],
    queryFn: () => rpc.regulars.invite.mutate({ name }),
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
