import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { jsonFile } from "@/files/json-file";
import { rpc } from "@/network/rpc";
import { DownloadButton } from "@/ui/DownloadButton";
import { Sheet } from "@/ui/Sheet";
import { useGameText } from "../../catalogue/useGameText";
import { usePlayerName } from "../words";
import { historyRows } from "./history-csv";
import { ImportFiles } from "./ImportFiles";
import { PastImports } from "./PastImports";

export function TransferSheet({ onClose }: { onClose(): void }): ReactNode {
  const t = useTranslations("history");
  const wonBy = useTranslations("plays.wonBy");
  const { titleOf, wayOf, roleOf } = useGameText();
  const nameOf = usePlayerName();

  const csv = async (): Promise<Blob> => {
    const [{ matches }, { toCsv }] = await Promise.all([rpc.history.export.query(), import("@/files/csv")]);
    return toCsv(
      historyRows(matches, {
        nameOf,
        roleOf,
        columns: t("transfer.columns").split(", "),
        loggedColumns: t("transfer.loggedColumns").split(", "),
        about: (match) => [
          titleOf(match),
          wayOf(match) ?? t(`ways.${match.way}`),
          t(`kinds.${match.kind}`),
          wonBy(match.log?.wonBy ?? (match.players.some(({ team }) => team) ? "teams" : "highest")),
        ],
      }),
    );
  };
  return (
    <Sheet title={t("transfer.title")} onClose={onClose}>
      <ImportFiles>
        <PastImports />
        <section className="flex flex-col gap-2">
          <h3 className="font-semibold">{t("transfer.export")}</h3>
          <DownloadButton fileName="nightkeeper-history.csv" contents={csv}>
            {t("transfer.csv")}
          </DownloadButton>
          <DownloadButton
            fileName="nightkeeper-history.json"
            contents={async () => jsonFile(await rpc.history.export.query())}
          >
            {t("transfer.json")}
          </DownloadButton>
          <DownloadButton
            fileName="nightkeeper-for-bgstats.json"
            contents={async () => jsonFile(await rpc.history.exportBgStats.query())}
          >
            {t("transfer.bgStats")}
          </DownloadButton>
        </section>
      </ImportFiles>
    </Sheet>
  );
}
