import { LIMITS } from "@nightkeeper/api/limits";
import { isRefusal, refuse } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { jsonFile } from "@/files/json-file";
import { useRefusalText } from "@/i18n/useRefusalText";
import { rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { PICKABLE } from "@/ui/Choice";
import { DownloadButton } from "@/ui/DownloadButton";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { TaskProgress } from "@/ui/TaskProgress";
import { minutesOf, zoneOf } from "./words";

export function TransferSheet({ onClose }: { onClose(): void }): ReactNode {
  const t = useTranslations("history");
  const common = useTranslations("common");
  const games = useTranslations("games");
  const refusalText = useRefusalText();
  const request = useRequest();
  const [imported, setImported] = useState<{ added: number; known: number }>();

  const csv = async (): Promise<Blob> => {
    const [{ matches }, { toCsv }] = await Promise.all([rpc.history.export.query(), import("@/files/csv")]);
    const heading = t("transfer.columns").split(", ");
    const rows = matches.flatMap((match, index) => {
      const ended = new Date(match.finishedAt).toLocaleString("sv-SE", { timeZone: zoneOf(match) });
      const about = [
        index + 1,
        ended,
        games(`${match.game}.name`),
        t(`ways.${match.way}`),
        t(`kinds.${match.kind}`),
        minutesOf(match),
      ];
      return match.players.map(({ name, place, score, won, you }) => [
        ...about,
        name ?? t("anonymous"),
        place,
        score,
        Number(won),
        Number(you),
      ]);
    });
    return toCsv([heading, ...rows]);
  };
  const upload = (file: File): Promise<void> => {
    setImported(undefined);
    return request.run(async () => {
      if (file.size > LIMITS.uploadBytes)
        return refuse("fileTooLarge", { megabytes: LIMITS.uploadBytes / 2 ** 20 });
      const { decodeText } = await import("@/files/file-text");
      const contents = decodeText(new Uint8Array(await file.arrayBuffer()));
      return isRefusal(contents) ? contents : rpc.history.import.mutate({ contents });
    }, setImported);
  };

  return (
    <Sheet title={t("transfer.title")} onClose={onClose}>
      <DownloadButton fileName="nightkeeper-history.csv" contents={csv}>
        {t("transfer.csv")}
      </DownloadButton>
      <DownloadButton
        fileName="nightkeeper-history.json"
        contents={async () => jsonFile(await rpc.history.export.query())}
      >
        {t("transfer.json")}
      </DownloadButton>
      <label className={`${PICKABLE} cursor-pointer has-focus-visible:outline-3`}>
        <Icon name={request.pending ? "hourglass" : "upload"} /> {t("transfer.import")}
        <input
          type="file"
          className="sr-only"
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            // Emptied, so that choosing the same file again is a change.
            if (file) void upload(file).then(() => Object.assign(target, { value: "" }));
          }}
        />
      </label>
      {request.pending && <TaskProgress until={common("progress.reading")} />}
      <p className="text-sm text-muted">{t("transfer.importHint")}</p>
      <Notice>{refusalText(request.refusal)}</Notice>
      {imported && (
        <p role="status" className="font-semibold text-candle">
          {t("transfer.imported", imported)}
        </p>
      )}
    </Sheet>
  );
}
