import type { Field, Role } from "@nightkeeper/engine/last-night";
import { KILL } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { signed } from "@/i18n/numbers";
import { Icon } from "@/ui/Icon";
import type { IconName } from "@/ui/icon-set";
import { Logo } from "@/ui/Logo";

export type Face =
  { kind: "evidence" | "points"; value: number } | { kind: "kill" | "back" | "unknown" | Role };

export const FIELD_ICONS: Record<Field, IconName> = {
  killPlus: "plus",
  killMinus: "minus",
  keep: "keep",
  void: "void",
};

const EVIDENCE_ICONS = [
  "evidence1",
  "evidence2",
  "evidence3",
  "evidence4",
  "evidence5",
  "evidence6",
] as const;

export const deckFace = (card: number): Face =>
  card === KILL ? { kind: "kill" } : { kind: "evidence", value: card };

/** Sized by its width alone, so the same card serves a phone, a television and a printer. */
export function Card({ face, className = "w-20" }: { face: Face; className?: string }): ReactNode {
  const t = useTranslations("lastNight.cards");
  const value = "value" in face ? face.value : 0;
  const printed = face.kind === "points" ? signed(value) : String(value);
  const dark = face.kind === "kill" || face.kind === "culprit";
  return (
    <span
      role="img"
      aria-label={t(`described.${face.kind}`, { value: printed })}
      className={`@container block aspect-5/7 shrink-0 ${className}`}
    >
      <span
        className={`block size-full rounded-[8cqw] p-[5cqw] print:rounded-none print:bg-none print:shadow-none ${face.kind === "back" ? "bg-[#4d1613] shadow-md shadow-black/50 print:bg-transparent" : "parchment"}`}
      >
        <span
          className={`relative flex size-full flex-col items-center justify-center gap-[4cqw] rounded-[5cqw] border-[1.5cqw] border-double leading-none ${face.kind === "back" ? "border-candle/60 bg-[#4d1613]" : dark ? "border-blood text-blood" : "border-ink/70"}`}
        >
          {face.kind === "back" ? (
            <Logo className="w-[52cqw] **:animate-none" />
          ) : face.kind === "points" ? (
            <span className={`text-[46cqw] font-bold ${value < 0 ? "text-blood" : ""}`}>{printed}</span>
          ) : face.kind === "evidence" ? (
            <>
              <span className="text-[44cqw] font-bold">{printed}</span>
              <Icon name={EVIDENCE_ICONS[value - 1] ?? "detective"} className="text-[34cqw]" />
            </>
          ) : (
            <Icon name={face.kind} className="text-[56cqw]" />
          )}
          {face.kind !== "back" && (
            <span className="font-title text-[18cqw] whitespace-nowrap @max-[3rem]:hidden stage:@max-[6.5rem]:hidden">
              {t(`names.${face.kind}`)}
            </span>
          )}
        </span>
      </span>
    </span>
  );
}

export function Cards({ faces, className }: { faces: Face[]; className: string }): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: two cards may be alike, and none changes place
  return faces.map((face, index) => <Card key={index} face={face} className={className} />);
}
