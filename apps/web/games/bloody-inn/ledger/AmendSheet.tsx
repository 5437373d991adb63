import { type BloodyInnLedger, type Entry, standingEntry } from "@nightkeeper/engine/bloody-inn";
import { range } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Companion } from "@/features/companion/useCompanion";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Notice } from "@/ui/Notice";
import { Resumed } from "@/ui/Resumed";
import { Sheet } from "@/ui/Sheet";
import { EntryForm, VERB_ICONS, type Verb } from "./EntryForm";
import { useAmending } from "./useAmending";
import { useDescribe } from "./useDescribe";

interface Props {
  companion: Companion<BloodyInnLedger>;
  line: number;
  onClose(): void;
}

/** Corrects an earlier line, against the book as it stood then. Only its close button drops what was answered. */
export function AmendSheet({ companion, line: first, onClose }: Props): ReactNode {
  const t = useTranslations("ledger");
  const refusalText = useRefusalText();
  const { view, nameOf } = companion;
  const describe = useDescribe(nameOf);
  const amending = useAmending(companion, first, onClose);
  const { line, held, from, book, fields, offer, set, confirm, discard } = amending;
  const isVerb = fields.type in VERB_ICONS;

  return (
    <Sheet
      // Each line starts at the top of its form.
      key={line}
      large
      title={t("amend.title", { line })}
      onDismiss={onClose}
      onClose={() => {
        discard();
        onClose();
      }}
      footer={
        <>
          <Notice>{refusalText(amending.refusal)}</Notice>
          {offer && (
            <Button icon="link" onClick={offer.accept}>
              {t("amend.also", { line: offer.line })}
            </Button>
          )}
          <div className="flex gap-2">
            {standingEntry(view.lines, line) && (
              <Button icon="close" className="px-3!" onClick={amending.strike}>
                {t("amend.strike")}
              </Button>
            )}
            <Button look="main" className="min-h-12! shrink-0 grow" onClick={() => confirm()}>
              {t(held.length > 0 ? "amend.saveAll" : "amend.save")}
            </Button>
          </div>
        </>
      }
    >
      {amending.resumed && (
        <Resumed text={t("amend.resumed")} action={t("amend.startAgain")} onDiscard={discard} />
      )}
      {held.length > 0 && (
        <section
          aria-label={t("amend.held")}
          className="rounded-xl border border-candle/40 px-3 py-2 text-sm"
        >
          <p className="font-semibold text-candle">{t("amend.held")}</p>
          {held.map((amendment) => (
            <p key={amendment.line}>{describe({ type: "amend", ...amendment })}</p>
          ))}
        </section>
      )}
      <p className="font-semibold">{from && describe(from)}</p>
      {/* Tall enough to fill the sheet, so that the choices stay put when the form under them changes. */}
      <div className={`flex flex-col gap-4 ${isVerb ? "min-h-[min(80dvh,44rem)]" : ""}`}>
        {isVerb && (
          <>
            <Choice
              legend={t("amend.who")}
              options={range(book.players.length).map((value) => ({ value, label: nameOf(value) }))}
              value={fields.seat}
              onChange={(seat) => set({ seat })}
              className="grid-cols-2 sm:grid-cols-4"
            />
            <Choice<Entry["type"]>
              legend={t("amend.what")}
              options={(Object.keys(VERB_ICONS) as Verb[]).map((value) => ({
                value,
                label: t(`verbs.${value}`),
              }))}
              value={fields.type}
              onChange={(type) => set({ type })}
              className="grid-cols-4 text-sm *:px-0.5"
            />
          </>
        )}
        <EntryForm key={String(amending.resumed)} {...{ book, fields, nameOf, set, confirm }} />
      </div>
    </Sheet>
  );
}
