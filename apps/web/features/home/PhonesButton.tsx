"use client";

import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { queries } from "@/network/rpc";
import { IconButton } from "@/ui/Button";
import { PhoneLink } from "@/ui/PhoneLink";
import { Sheet } from "@/ui/Sheet";
import { Toggle } from "@/ui/Toggle";

export function PhonesButton(): ReactNode {
  const t = useTranslations("home.phones");
  const [open, setOpen] = useState(false);
  const [asHost, setAsHost] = useState(false);
  const hostKey = useQuery({ ...queries.site.addresses.queryOptions(), enabled: open }).data?.hostKey;
  const close = (): void => {
    setOpen(false);
    setAsHost(false);
  };
  return (
    <>
      <IconButton icon="qr" label={t("title")} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={t("title")} onClose={close}>
          <p className="text-muted">{t("text")}</p>
          <PhoneLink path={asHost ? `/host#${hostKey}` : "/"} />
          {hostKey && (
            <Toggle label={t("asHost")} hint={t("asHostHint")} checked={asHost} onChange={setAsHost} />
          )}
        </Sheet>
      )}
    </>
  );
}
