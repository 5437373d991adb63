import { playerAt, preview } from "@nightkeeper/engine/bloody-inn";
import { isRefusal } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { signed } from "@/i18n/numbers";
import { Choice } from "@/ui/Choice";
import { Stepper } from "@/ui/Stepper";
import { Payments } from "../Payments";
import { entryOf } from "./fields";
import type { FormProps } from "./forms";

const change = (value: number): string => (value === 0 ? "0" : signed(value));

export function CorrectionForm({ book, fields, nameOf, set, confirm }: FormProps): ReactNode {
  const t = useTranslations("ledger.correction");
  const { seat, taking, typed, checks, corpses, note } = fields;
  const player = playerAt(book, seat);
  const entry = entryOf(book, fields);
  const outcome = isRefusal(entry) ? entry : preview(book, entry);

  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        confirm({});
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
          onChange={(chosen) => set({ taking: chosen })}
        />
        <input
          aria-label={t("francs")}
          placeholder={t("francs")}
          inputMode="numeric"
          autoComplete="off"
          value={typed}
          onChange={({ target }) => set({ typed: target.value })}
          className="field"
        />
      </div>
      <Stepper
        label={t("checks")}
        value={checks}
        min={-player.checks}
        max={20}
        format={change}
        onChange={(count) => set({ checks: count })}
      />
      <Stepper
        label={t("corpses")}
        value={corpses}
        min={-player.corpses}
        max={9}
        format={change}
        onChange={(count) => set({ corpses: count })}
      />
      <input
        aria-label={t("note")}
        placeholder={t("note")}
        maxLength={100}
        autoComplete="off"
        value={note}
        onChange={({ target }) => set({ note: target.value })}
        className="field"
      />
      <div className="min-h-12">
        {!isRefusal(outcome) && <Payments payments={outcome.payments} nameOf={nameOf} />}
      </div>
      {/* Enter submits a form of two fields only if it has a button, and the sheet's is outside it. */}
      <input type="submit" hidden />
    </form>
  );
}
