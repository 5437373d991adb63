import { refuse } from "@nightkeeper/engine/core";
import { isUnreadable } from "@nightkeeper/engine/logged";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { deviceTimeZone } from "@/device/time-zone";
import { useWakeLock } from "@/device/useWakeLock";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Button, IconButton } from "@/ui/Button";
import { Invite } from "@/ui/Invite";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { TableFrame } from "@/ui/TableFrame";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { Keypad } from "../Keypad";
import { draftOfPad, type KeptPad, shownPad, withCell } from "./kept-pad";
import { Leaders } from "./Leaders";
import { showOnScreen, startMirror } from "./mirror";
import { PadMenu } from "./PadMenu";
import { type Cell, PadTable } from "./PadTable";

interface Props {
  pad: KeptPad;
  /** What a screen joins by. */
  code: string | null;
  onChange(pad: KeptPad): void;
  onDiscard(): void;
}

export function RunningPad({ pad, code, onChange, onDiscard }: Props): ReactNode {
  const t = useTranslations("plays.pad");
  const common = useTranslations("common");
  const refusalText = useRefusalText();
  const [chosen, setActive] = useState<Cell | null>(null);
  const [sheet, setSheet] = useState<"menu" | "screen" | null>(null);
  const [refused, setRefused] = useState(false);
  useWakeLock();
  const { players, rows, first } = pad;
  const active = chosen && chosen.seat < players.length ? chosen : null;
  // The keys take room from the table, and must not hide the cell that they write in.
  const hasKeys = active !== null;
  useEffect(() => {
    if (hasKeys)
      document.querySelector("[data-active]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [hasKeys]);

  const labelOf = ({ row, seat }: Cell): string =>
    `${players[seat]?.name} · ${rows[row]?.label || t("round", { round: row + 1 })}`;
  const write = (cell: Cell, text: string): void => onChange(withCell(pad, cell, text, Date.now()));
  const unreadable = rows.some(({ cells }) => cells.some(isUnreadable));
  const finish = (): void => {
    setActive(null);
    setRefused(unreadable);
    if (unreadable) return;
    guardAgainstDoubleTap();
    onChange({ ...pad, ending: draftOfPad(pad, deviceTimeZone()) });
  };
  const actions = (
    <>
      <IconButton
        icon="dice"
        label={t("pickFirst")}
        onClick={() => onChange({ ...pad, first: Math.floor(Math.random() * players.length) })}
      />
      <IconButton
        icon="screen"
        label={t("screen")}
        onClick={() => {
          startMirror(shownPad(pad));
          setSheet("screen");
        }}
      />
      <IconButton icon="menu" label={common("menu")} onClick={() => setSheet("menu")} />
    </>
  );
  const status = (
    <>
      <h1 className="truncate text-xl">{pad.game.name}</h1>
      <p role="status" className="truncate text-sm font-normal text-candle">
        {first !== null && t("first", { name: players[first]?.name ?? "" })}
      </p>
    </>
  );
  return (
    <TableFrame status={status} actions={actions}>
      <main className="flex h-[calc(100dvh-3.6rem)] flex-col gap-2 pb-2">
        <PadTable pad={pad} active={active} labelOf={labelOf} onActive={setActive} onChange={write} />
        <div className="mx-auto mt-auto flex w-full max-w-lg flex-col gap-2">
          <Notice>{refused && unreadable && refusalText(refuse("notASum"))}</Notice>
          {!active && <Leaders pad={pad} />}
          {active ? (
            <Keypad
              label={labelOf(active)}
              value={rows[active.row]?.cells[active.seat] ?? ""}
              onChange={(text) => write(active, text)}
              onDone={() => {
                guardAgainstDoubleTap();
                setActive(null);
              }}
            />
          ) : (
            <Button look="main" icon="stop" onClick={finish}>
              {t("finish")}
            </Button>
          )}
        </div>
      </main>
      {sheet === "menu" && (
        <PadMenu pad={pad} onChange={onChange} onDiscard={onDiscard} onClose={() => setSheet(null)} />
      )}
      {sheet === "screen" && (
        <Sheet title={t("screen")} onClose={() => setSheet(null)}>
          <p className="text-muted">{t(code ? "screenText" : "screenWaiting")}</p>
          {code && <Invite code={code} label={t("code")} />}
          {code && (
            <Button onClick={() => showOnScreen(null).then(() => setSheet(null))}>{t("stopScreen")}</Button>
          )}
        </Sheet>
      )}
    </TableFrame>
  );
}
