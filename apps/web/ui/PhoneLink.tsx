"use client";

import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { isLoopback } from "@/network/loopback";
import { queries } from "@/network/rpc";
import { Choice } from "./Choice";
import { CopyField } from "./CopyField";
import { Disclosure } from "./Disclosure";
import { Notice } from "./Notice";
import { Qr } from "./Qr";

/** For a host on a home network, which is plain HTTP. */
const TIPS = ["wifi", "vpn", "firewall", "wsl"] as const;

/** Where phones can reach this site, best first. Null until the server has said. */
export function usePhoneAddresses(): string[] | null {
  const { data, isPending } = useQuery(queries.site.addresses.queryOptions());
  if (isPending) return null;
  return [...new Set([location.origin, ...(data?.phones ?? [])])].filter((url) => !isLoopback(url));
}

/** A page of this site as a QR code and a link, at an address that a phone can reach. */
export function PhoneLink({ path, onChoose }: { path: string; onChoose?(address: string): void }): ReactNode {
  const t = useTranslations("common.phones");
  const addresses = usePhoneAddresses();
  const [chosen, choose] = useState<string>();
  if (!addresses) return <div className="h-68" />;

  const address = chosen ?? addresses[0];
  if (!address) return <Notice tone="hint">{t("none")}</Notice>;
  return (
    <div className="flex flex-col gap-3">
      <Qr url={address + path} label={t("qr")} />
      <CopyField label={t("link")} text={address + path} />
      {addresses.length > 1 && (
        <Choice
          legend={t("several")}
          options={addresses.map((url) => ({ value: url, label: new URL(url).host }))}
          value={address}
          onChange={(url) => {
            choose(url);
            onChoose?.(url);
          }}
          className="text-sm sm:grid-cols-2"
        />
      )}
      {address.startsWith("http:") && (
        <Disclosure icon="unknown" title={t("help.title")}>
          <ul className="flex list-disc flex-col gap-2 pl-5 text-left text-sm text-muted">
            {TIPS.map((tip) => (
              <li key={tip}>{t(`help.${tip}`)}</li>
            ))}
          </ul>
        </Disclosure>
      )}
    </div>
  );
}
