import { componentsFor, type DigitalView, evidenceSeen } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { HoldToSee } from "@/ui/HoldToSee";
import { Icon } from "@/ui/Icon";
import { Cards, deckFace } from "../Card";

/** The evidence that this player saw themselves, and their secrets under a finger. It looks alike for every role. */
export function Notebook({ view }: { view: DigitalView }): ReactNode {
  const t = useTranslations("lastNightLive.notebook");
  const seen = evidenceSeen(view);
  const { own } = view;
  if (!own) return null;
  const points = view.players[own.seat]?.pointCards ?? [];
  return (
    <div className="relative grid grid-cols-[1fr_auto] items-end gap-x-2">
      <p aria-hidden className="col-start-1 text-xs leading-tight text-muted">
        {t("title")}
      </p>
      <ul aria-label={t("title")} className="col-start-1 flex items-center gap-1 pt-0.5">
        {componentsFor(view.case.seated.length).evidence.map((card) => (
          <li
            key={card}
            className={`relative grid h-7 w-7 place-items-center rounded-md font-bold ${seen.includes(card) ? "border border-line text-muted line-through" : "parchment"}`}
          >
            <span aria-hidden="true">{card}</span>
            <span className="sr-only">{t(seen.includes(card) ? "seen" : "unseen", { card })}</span>
            {seen.includes(card) && (
              <Icon name="check" className="absolute -top-1.5 -right-1 text-xs text-candle" />
            )}
          </li>
        ))}
      </ul>
      <HoldToSee
        label={t("role")}
        cover={null}
        className="col-start-2 row-span-2 row-start-1 min-h-11 justify-center gap-0! px-2! py-0!"
      >
        <span className="panel absolute inset-x-0 bottom-full z-10 mb-1 flex min-h-44 flex-col items-center justify-center gap-2 p-3">
          <Secrets own={own} />
          {points.length > 0 && (
            <span className="flex flex-wrap gap-1">
              <Cards faces={points.map((value) => ({ kind: "points", value }))} className="w-9" />
            </span>
          )}
        </span>
      </HoldToSee>
    </div>
  );
}

/** Two cards and a line for everyone: a decoy stands in for the evidence that only the culprit sees. */
export function Secrets({ own }: { own: NonNullable<DigitalView["own"]> }): ReactNode {
  const t = useTranslations("lastNightLive.goals");
  return (
    <span className="flex items-center gap-2 text-left text-sm leading-snug">
      <Cards
        faces={[{ kind: own.role }, own.missing === null ? { kind: "unknown" } : deckFace(own.missing)]}
        className="w-20"
      />
      {t(own.role)}
    </span>
  );
}
