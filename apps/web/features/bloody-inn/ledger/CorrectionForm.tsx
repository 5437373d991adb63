import { type Entry, parseAmount, playerAt, preview } from "@nightkeeper/engine/bloody-inn";
import { isRefusal, normalizeText } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { signed } from "@/lib/figures";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Notice } from "@/ui/Notice";
import { Stepper } from "@/ui/Stepper";
import { Payments } from "../Payments";
import type { FormProps } from "./forms";

const change = (value: number): string => (value === 0 ? "0" : signed(value));

export function CorrectionForm({
  book,
  seat,
  nameOf,
  enter,
  from,
}: FormProps & { from?: Extract<Entry, { type: "correction" }> | undefined }): ReactNode {
  const t = useTranslations("ledger.correction");
  const refusalText = useRefusalText();
  const player = playerAt(book, seat);
  // A phone's number pad has no minus sign.
  const [taking, setTaking] = useState((from?.cash ?? 0) < 0);
  const [typed, setTyped] = useState(from?.cash ? String(Math.abs(from.cash)) : "");
  const [checks, setChecks] = useState(from?.checks ?? 0);
  const [corpses, setCorpses] = useState(from?.corpses ?? 0);
  const [note, setNote] = useState(from?.note ?? "");
  const [tried, setTried] = useState(false);

  const amount = normalizeText(typed) === "" ? 0 : parseAmount(typed);
  const cash = isRefusal(amount) ? 0 : taking ? 0 - Math.abs(amount) : amount;
  const entry: Entry = { type: "correction", seat, cash, checks, corpses, note: normalizeText(note) };
  const outcome = isRefusal(amount) ? amount : preview(book, entry);

  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        setTried(true);
        if (!isRefusal(outcome)) enter(entry);
      }}
    >
      <div className="grid grid-cols-[3fr_2fr] gap-2">
        <Choice
          legend={t("direction")}
          hideLegend
          options={[
            { value: false, label: t("give") },
            { value: true, label: t("take") },
          ]}
          value={taking}
          onChange={setTaking}
        />
        <input
          aria-label={t("francs")}
          placeholder={t("francs")}
          inputMode="numeric"
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          className="field"
        />
      </div>
      <Stepper
        label={t("checks")}
        value={checks}
        min={-player.checks}
        max={20}
        format={change}
        onChange={setChecks}
      />
      <Stepper
        label={t("corpses")}
        value={corpses}
        min={-player.corpses}
        max={9}
        format={change}
        onChange={setCorpses}
      />
      <input
        aria-label={t("note")}
        placeholder={t("note")}
        maxLength={100}
        autoComplete="off"
        value={note}
        onChange={({ target }) => setNote(target.value)}
        className="field"
      />
      {isRefusal(outcome) ? (
        <Notice>{tried && refusalText(outcome)}</Notice>
      ) : (
        <Payments payments={outcome.payments} nameOf={nameOf} />
      )}
      <Button look="main" type="submit">
        {t("enter")}
      </Button>
    </form>
  );
}
