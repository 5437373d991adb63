"use client";

import { useTranslations } from "next-intl";
import { type CSSProperties, type ReactNode, useState, useSyncExternalStore } from "react";
import { neverChanges } from "@/device/never-changes";
import { Choice } from "@/ui/Choice";
import { PrintButton } from "./PrintButton";

/** In millimetres. Three rows of cards and their cut marks fit the shorter of the two papers. */
const PAPERS = { a4: { width: 210, height: 297 }, letter: { width: 215.9, height: 279.4 } } as const;

interface Layout {
  paper: keyof typeof PAPERS;
  /** Follows each sheet of cards with a sheet of backs, for two-sided printing. */
  backs: boolean;
}

const layoutIn = (query: URLSearchParams): Layout => ({
  paper: query.get("paper") === "letter" ? "letter" : "a4",
  backs: query.get("backs") !== "no",
});

/** Lays the sheets out for a paper. It is done in the browser, since offline every address gets the same page. */
export function PrintLayout({ beside, children }: { beside: ReactNode; children: ReactNode }): ReactNode {
  const t = useTranslations("lastNightPrint");
  const search = useSyncExternalStore(
    neverChanges,
    () => location.search,
    () => "",
  );
  const [chosen, setChosen] = useState<Layout>();
  const { paper, backs } = chosen ?? layoutIn(new URLSearchParams(search));
  const choose = (change: Partial<Layout>): void => {
    const layout = { paper, backs, ...change };
    setChosen(layout);
    history.replaceState(null, "", `?paper=${layout.paper}&backs=${layout.backs ? "yes" : "no"}`);
  };
  const { width, height } = PAPERS[paper];
  // A sheet a hair shorter than its paper never spills onto a blank page. React's styles know of no custom properties.
  const sizes = { "--sheet": width / (height - 0.5), "--sheet-width": width } as CSSProperties;

  return (
    <>
      <style>{`@page { size: ${paper} portrait; margin: 0 } @media print { body > div, main { display: block !important; padding: 0 !important; min-height: 0 !important } }`}</style>
      <div className="grid items-start gap-4 md:grid-cols-2 print:hidden">
        <section className="panel flex flex-col gap-3 p-4">
          <h2 className="text-2xl">{t("printTitle")}</h2>
          <Choice<Layout["paper"]>
            legend={t("paper")}
            hideLegend
            options={[
              { value: "a4", label: "A4" },
              { value: "letter", label: "Letter" },
            ]}
            value={paper}
            onChange={(paper) => choose({ paper })}
          />
          <Choice
            legend={t("sides")}
            hideLegend
            options={[true, false].map((value) => ({
              value,
              label: t(value ? "withBacks" : "withoutBacks"),
            }))}
            value={backs}
            onChange={(backs) => choose({ backs })}
          />
          <p className="text-muted">{t(backs ? "howWithBacks" : "howWithoutBacks")}</p>
          <PrintButton label={t("print")} />
        </section>
        {beside}
      </div>
      <div style={sizes} className={backs ? "" : "**:data-back:hidden"}>
        {children}
      </div>
    </>
  );
}
