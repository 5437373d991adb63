import type { Counts, FilePreview } from "@nightkeeper/api";
import { LIMITS } from "@nightkeeper/api/limits";
import { isRefusal, type Refusal, refuse, sum } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { deviceTimeZone } from "@/device/time-zone";
import { useRefusalText } from "@/i18n/useRefusalText";
import { rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Button } from "@/ui/Button";
import { FileButton } from "@/ui/FileButton";
import { Notice } from "@/ui/Notice";
import { TaskProgress } from "@/ui/TaskProgress";
import { FoundFiles, Problems } from "./FoundFiles";

export interface ReadableFile extends FilePreview {
  name: string;
  contents: string;
}

interface Found {
  readable: ReadableFile[];
  unreadable: { name: string; refusal: Refusal }[];
  counts: Counts;
}

async function preview(files: File[]): Promise<Found | Refusal> {
  if (files.length > LIMITS.filesAnImport) return refuse("tooManyFiles", { max: LIMITS.filesAnImport });
  if (sum(files.map(({ size }) => size)) > LIMITS.uploadBytes)
    return refuse("fileTooLarge", { megabytes: LIMITS.uploadBytes / 2 ** 20 });
  const { decodeText } = await import("@/files/file-text");
  const texts = await Promise.all(
    files.map(async (file) => decodeText(new Uint8Array(await file.arrayBuffer()))),
  );
  const contents = texts.map((text) => (isRefusal(text) ? "" : text));
  const answer = await rpc.history.previewImport.mutate({ contents, timeZone: deviceTimeZone() });
  if (isRefusal(answer)) return answer;
  const { files: previews, ...counts } = answer;
  const found: Found = { readable: [], unreadable: [], counts };
  for (const [index, seen] of previews.entries()) {
    const [name, text = ""] = [files[index]?.name ?? "", texts[index]];
    if (isRefusal(text)) found.unreadable.push({ name, refusal: text });
    else if (isRefusal(seen)) found.unreadable.push({ name, refusal: seen });
    else found.readable.push({ ...seen, name, contents: text });
  }
  return found;
}

/** Picks files, says what is in them, and imports them. `children` give way while it waits for an answer. */
export function ImportFiles({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("history.transfer");
  const common = useTranslations("common");
  const refusalText = useRefusalText();
  const request = useRequest();
  const [found, setFound] = useState<Found>();
  const [imported, setImported] = useState<Counts>();
  const { readable = [], unreadable = [] } = found ?? {};
  const deciding = readable.length > 0 && !imported;

  const look = (files: File[]): Promise<void> => {
    setFound(undefined);
    setImported(undefined);
    return request.run(() => preview(files), setFound);
  };
  const bringIn = (): Promise<void> => {
    const input = {
      contents: readable.map(({ contents }) => contents),
      me: readable.map(({ me }) => me),
      timeZone: deviceTimeZone(),
    };
    return request.run(() => rpc.history.import.mutate(input), setImported);
  };
  const counts = imported ?? found?.counts;
  return (
    <>
      <section className="flex flex-col gap-2">
        <FileButton multiple busy={request.pending} onChoose={look}>
          {t("import")}
        </FileButton>
        {!found && <p className="text-sm text-muted">{t("importHint")}</p>}
        {!imported &&
          [...unreadable.entries()].map(([index, { name, refusal }]) => (
            <Notice key={index}>{`${name}: ${refusalText(refusal)}`}</Notice>
          ))}
        {found && deciding && (
          <FoundFiles files={readable} onChange={(files) => setFound({ ...found, readable: files })} />
        )}
        {counts && readable.length > 0 && (
          <>
            <p role="status" className="font-semibold text-candle">
              {t(imported ? "imported" : "willImport", {
                added: counts.added,
                known: counts.known,
                updated: counts.updated ?? 0,
              })}
            </p>
            {Boolean(counts.scripts || counts.recordings) && (
              <p>{t("narration", { scripts: counts.scripts ?? 0, recordings: counts.recordings ?? 0 })}</p>
            )}
            <Problems problems={counts.problems ?? []} files={readable} />
          </>
        )}
        <Notice>{refusalText(request.refusal)}</Notice>
        {request.pending && <TaskProgress until={common("progress.reading")} />}
        {deciding && (
          <div className="grid grid-cols-[auto_1fr] gap-2">
            <Button disabled={request.pending} onClick={() => setFound(undefined)}>
              {common("cancel")}
            </Button>
            <Button look="main" aria-disabled={request.pending} onClick={bringIn}>
              {t("confirm")}
            </Button>
          </div>
        )}
      </section>
      {!deciding && children}
    </>
  );
}
