import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Page } from "@/ui/Page";
import type { PageProps } from "../../manifest";
import { PrintButton } from "../screens";
import { PrintSheets } from "./PrintSheets";

interface Layout {
  paper: "a4" | "letter";
  /** Follows each sheet of cards with a sheet of backs, for two-sided printing. */
  backs: boolean;
}

const STAND_INS = ["evidence", "kill", "police", "culprit", "witness", "points", "action"] as const;

export function PrintPage({ query }: PageProps): ReactNode {
  const paper = query.paper === "letter" ? "letter" : "a4";
  const backs = query.backs !== "no";
  const t = useTranslations("lastNightPrint");
  const option = (label: string, change: Partial<Layout>): ReactNode => {
    const target = { paper, backs, ...change };
    return (
      <Link
        href={`?paper=${target.paper}&backs=${target.backs ? "yes" : "no"}`}
        replace
        scroll={false}
        aria-current={target.paper === paper && target.backs === backs}
        className="grid min-h-11 place-items-center rounded-xl border border-line bg-raised px-2 text-center font-semibold aria-[current=true]:bg-parchment aria-[current=true]:text-ink"
      >
        {label}
      </Link>
    );
  };
  return (
    <Page title={t("title")} lead={t("lead")}>
      <style>{`@page { size: ${paper} portrait; margin: 0 } @media print { body > div, main { display: block !important; padding: 0 !important; min-height: 0 !important } }`}</style>
      <div className="grid items-start gap-4 md:grid-cols-2 print:hidden">
        <section className="panel flex flex-col gap-3 p-4">
          <h2 className="text-2xl">{t("printTitle")}</h2>
          <div className="grid grid-cols-2 gap-2">
            {option("A4", { paper: "a4" })}
            {option("Letter", { paper: "letter" })}
            {option(t("withBacks"), { backs: true })}
            {option(t("withoutBacks"), { backs: false })}
          </div>
          <p className="text-muted">{t(backs ? "howWithBacks" : "howWithoutBacks")}</p>
          <PrintButton label={t("print")} />
        </section>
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
      </div>
      <PrintSheets paper={paper} backs={backs} />
    </Page>
  );
}
