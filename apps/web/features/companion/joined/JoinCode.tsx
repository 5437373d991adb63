import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { usePhoneAddresses } from "@/ui/PhoneLink";
import { Qr } from "@/ui/Qr";

/** The table's code on a television, for whoever has yet to take their name. */
export function JoinCode({ code, stacked }: { code: string; stacked?: boolean }): ReactNode {
  const t = useTranslations();
  const address = usePhoneAddresses()?.[0];
  return (
    <div
      className={`flex items-center narrow:hidden ${stacked ? "w-44 shrink-0 flex-col-reverse justify-center gap-2 text-center" : "justify-end gap-4 text-right"}`}
    >
      <p className="text-muted">
        {t(address ? "joined.scan" : "joined.code")}
        <b data-code className="block text-3xl tracking-[0.1em] whitespace-nowrap text-candle">
          {code}
        </b>
      </p>
      <div className="w-36 shrink-0 empty:hidden">
        {address && <Qr url={`${address}/join/${code}`} label={t("common.phones.qr")} />}
      </div>
    </div>
  );
}
