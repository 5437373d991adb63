import type { LedgerView } from "@nightkeeper/engine/bloody-inn";
import type { Seat, Standing } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DownloadButton } from "@/ui/DownloadButton";
import { csvRows } from "./csv-rows";
import { useDescribe } from "./useDescribe";

interface Props {
  view: LedgerView;
  corrected: Standing[] | undefined;
  nameOf(seat: Seat): string;
}

export function CsvButton({ view, corrected, nameOf }: Props): ReactNode {
  const t = useTranslations("ledger");
  const inn = useTranslations("bloodyInn");
  const describe = useDescribe(nameOf);
  return (
    <DownloadButton
      fileName="bloody-inn-ledger.csv"
      contents={async () =>
        (await import("@/files/csv")).toCsv(csvRows(view, corrected, { t, inn, describe, nameOf }))
      }
    >
      {t("csv.download")}
    </DownloadButton>
  );
}
