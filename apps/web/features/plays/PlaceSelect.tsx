import { range } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

/** The places that a player may have among those with the same score, or none if nobody has it too. `better` says which way scores go. */
export function tiedPlaces(scores: (number | null)[], seat: number, better: "highest" | "lowest"): number[] {
  const own = scores[seat] ?? null;
  const level = scores.filter((score) => score === own).length;
  if (own === null || level < 2) return [];
  const ahead = scores.filter((score) => score !== null && (better === "lowest" ? score < own : score > own));
  return range(level, ahead.length + 1);
}

interface Props {
  name: string;
  places: number[];
  value: number;
  onChange(place: number): void;
}

export function PlaceSelect({ name, places, value, onChange }: Props): ReactNode {
  const t = useTranslations("plays");
  return (
    <select
      aria-label={t("placeOf", { name })}
      value={value}
      onChange={({ target }) => onChange(Number(target.value))}
      className="min-h-11 shrink-0 rounded-xl border border-candle/60 bg-ground px-1.5 font-semibold text-candle"
    >
      {places.map((place) => (
        <option key={place} value={place}>
          {t("place", { place })}
        </option>
      ))}
    </select>
  );
}
