import { isRefusal, type Refusal } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Button, IconButton } from "@/ui/Button";
import { ConfirmSheet } from "@/ui/ConfirmSheet";
import { DownloadButton } from "@/ui/DownloadButton";
import { Notice } from "@/ui/Notice";
import { PhoneLink } from "@/ui/PhoneLink";
import { Sheet } from "@/ui/Sheet";
import { goTo } from "../go-to";
import { renamed } from "../script-sync";
import { addScript, type Entry, ownScripts, useWording } from "../useScripts";

/** The server must have a script before it can show it to anyone. */
async function share(id: string, on: boolean): Promise<Refusal | null> {
  await ownScripts.sync(true);
  const { refusal } = ownScripts.find(id) ?? {};
  if (refusal) return refusal;
  const shareKey = await rpc.scripts.share.mutate({ id, on });
  const kept = ownScripts.find(id);
  if (kept) ownScripts.put({ ...kept, shareKey });
  return null;
}

/** Editing, copying, sharing and deleting. */
export function ScriptMenu({ entry }: { entry: Entry }): ReactNode {
  const t = useTranslations("scripts.menu");
  const refusalText = useRefusalText();
  const request = useRequest();
  const { id, script, own, shareKey } = entry;
  const { language, nameOf } = useWording(script);
  const [sheet, setSheet] = useState<"menu" | "delete" | null>(null);
  const name = nameOf(script);

  const copy = (): void => {
    // In one language, as an edited line would leave its translation behind.
    const made = addScript({ ...renamed(script, t("copySuffix")), ...(!own && { languages: [language] }) });
    isRefusal(made) ? request.refuse(made) : goTo({ edit: made });
  };
  const remove = async (): Promise<void> => {
    goTo({}, true);
    ownScripts.save(id, null);
  };

  return (
    <>
      <IconButton icon="more" label={t("open", { name })} onClick={() => setSheet("menu")} />
      {sheet === "menu" && (
        <Sheet title={name} onClose={() => setSheet(null)}>
          <div className="grid gap-2 [&>button]:justify-start">
            {own && (
              <Button icon="edit" onClick={() => goTo({ edit: id })}>
                {t("edit")}
              </Button>
            )}
            <Button icon="copy" onClick={copy}>
              {t("copy")}
            </Button>
            {own && (
              <Button icon="qr" onClick={() => request.run(() => share(id, !shareKey))}>
                {t(shareKey ? "unshare" : "share")}
              </Button>
            )}
            <Notice>{refusalText(request.refusal)}</Notice>
            {shareKey && (
              <>
                <p className="text-sm text-muted">{t("shared")}</p>
                <PhoneLink path={`/narrator?shared=${shareKey}`} />
              </>
            )}
            <DownloadButton
              fileName={`${name.replace(/[^\p{L}\p{N}]+/gu, " ").trim() || "script"}.nightkeeper.json`}
              contents={async () => new Blob([JSON.stringify(script, null, 2)], { type: "application/json" })}
            >
              {t("file")}
            </DownloadButton>
            {own && (
              <Button icon="remove" onClick={() => setSheet("delete")}>
                {t("delete")}
              </Button>
            )}
          </div>
        </Sheet>
      )}
      {sheet === "delete" && (
        <ConfirmSheet
          title={t("delete")}
          action={t("delete")}
          onConfirm={remove}
          onClose={() => setSheet(null)}
        >
          <p>{t("deleteText", { name })}</p>
        </ConfirmSheet>
      )}
    </>
  );
}
