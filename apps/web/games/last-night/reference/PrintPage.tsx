import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Page } from "@/ui/Page";
import { PrintLayout } from "../screens";
import { PrintSheets } from "./PrintSheets";

const STAND_INS = ["evidence", "kill", "police", "culprit", "witness", "points", "action"] as const;

export function PrintPage(): ReactNode {
  const t = useTranslations("lastNightPrint");
  const standIns = (
    <section className="panel flex flex-col gap-3 p-4">
      <h2 className="text-2xl">{t("noPrinter")}</h2>
      <p className="text-muted">{t("noPrinterText")}</p>
      <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-2">
        {STAND_INS.map((card) => (
          <div key={card} className="contents">
            <dt className="font-bold whitespace-nowrap text-candle">{t(`standIns.${card}.name`)}</dt>
            <dd>{t(`standIns.${card}.use`)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
  return (
    <Page title={t("title")} lead={t("lead")}>
      <PrintLayout beside={standIns}>
        <PrintSheets />
      </PrintLayout>
    </Page>
  );
}
