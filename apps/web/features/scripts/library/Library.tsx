import { isRefusal, type Refusal, refuse } from "@nightkeeper/engine/core";
import { blankScript, type GameScript, SCRIPT_LIMITS } from "@nightkeeper/engine/scripts";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Button, LinkButton } from "@/ui/Button";
import { FileButton } from "@/ui/FileButton";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { goTo } from "../go-to";
import { CarryOn } from "../play/CarryOn";
import { RoleIcon } from "../RoleIcon";
import { type Entry, receiveScript, useScripts, useWording } from "../useScripts";
import { ScriptMenu } from "./ScriptMenu";

async function scriptIn(file: File): Promise<GameScript | Refusal> {
  if (file.size > SCRIPT_LIMITS.fileBytes)
    return refuse("scriptFileTooLarge", { megabytes: SCRIPT_LIMITS.fileBytes / 2 ** 20 });
  const [{ decodeText }, { readScriptFile }] = await Promise.all([
    import("@/files/file-text"),
    import("@nightkeeper/engine/script-file"),
  ]);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  return isRefusal(text) ? refuse("scriptEncoding") : readScriptFile(text);
}

export function Library(): ReactNode {
  const t = useTranslations("scripts.library");
  const titles = useTranslations("common.titles");
  const refusalText = useRefusalText();
  const locale = useLocale();
  const entries = useScripts();
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  const write = (): void => {
    const id = receiveScript(blankScript(locale));
    isRefusal(id) ? setRefusal(id) : goTo({ edit: id });
  };
  const open = async ([file]: [File, ...File[]]): Promise<void> => {
    const script = await scriptIn(file).catch(() => refuse("unreachable"));
    const id = isRefusal(script) ? script : receiveScript(script);
    isRefusal(id) ? setRefusal(id) : goTo({ script: id });
  };
  const list = (own: boolean): ReactNode => (
    <ul className="grid gap-1.5 empty:hidden">
      {entries
        .filter((entry) => entry.own === own)
        .map((entry) => (
          <Row key={entry.id} entry={entry} />
        ))}
    </ul>
  );

  return (
    <Page narrow title={titles("narrator")} lead={t("lead")}>
      <CarryOn />
      {list(false)}
      <section className="flex flex-col gap-2">
        <h2 className="text-2xl">{t("own")}</h2>
        {!entries.some(({ own }) => own) && <p className="text-muted">{t("none")}</p>}
        {list(true)}
        <div className="grid grid-cols-2 gap-2">
          <Button icon="plus" onClick={write} className="px-2!">
            {t("write")}
          </Button>
          <FileButton onChoose={open}>{t("open")}</FileButton>
        </div>
        <Notice>{refusalText(refusal)}</Notice>
      </section>
      <LinkButton href="/narrator/voice" icon="microphone">
        {titles("voice")}
      </LinkButton>
      <p className="text-sm text-muted">{t("unofficial")}</p>
    </Page>
  );
}

function Row({ entry }: { entry: Entry }): ReactNode {
  const t = useTranslations("scripts.library");
  const refusalText = useRefusalText();
  const { id, script, unsent, refusal } = entry;
  const { nameOf } = useWording(script);
  const face =
    script.roles.find(({ side, fills }) => side !== script.sides[0]?.id && !fills) ?? script.roles.at(-1);
  return (
    <li className="panel flex items-center pr-1">
      <button
        type="button"
        onClick={() => goTo({ script: id })}
        className="flex min-w-0 grow items-center gap-3 rounded-2xl p-3 text-left leading-snug"
      >
        <RoleIcon picture={face?.picture ?? ""} className="text-4xl text-candle" />
        <span className="min-w-0">
          <b className="block text-lg leading-tight">{nameOf(script)}</b>
          <span className="text-sm text-muted">
            {t("about", { ...script.players, roles: script.roles.length })}
            {unsent && ` · ${refusalText(refusal) ?? t("unsent")}`}
          </span>
        </span>
      </button>
      <ScriptMenu entry={entry} />
    </li>
  );
}
