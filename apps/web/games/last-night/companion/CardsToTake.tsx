import { type CompanionOptions, componentsFor, pointStack } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card, type Face } from "../Card";

export function CardsToTake({ players, options }: { players: number; options: CompanionOptions }): ReactNode {
  const t = useTranslations("lastNightCompanion.setup");
  const { evidence, killCards, witnesses } = componentsFor(players);
  const piles: [Face, number][] = [
    [{ kind: "kill" }, killCards],
    [{ kind: "police" }, 1],
    [{ kind: "culprit" }, 1],
    [{ kind: "witness" }, witnesses],
  ];
  if (options.pointCards === "real")
    piles.push([{ kind: "points", value: options.everyCardWorthOne ? 1 : 3 }, pointStack(options).length]);
  return (
    <div className="flex flex-col gap-2">
      <div className="grid grid-cols-6 gap-1.5">
        {evidence.map((value) => (
          <Card key={value} face={{ kind: "evidence", value }} className="w-full animate-turn" />
        ))}
      </div>
      <ul className="grid grid-cols-5 gap-1.5 text-center font-bold sm:grid-cols-6">
        {piles.map(([face, count]) => (
          <li key={face.kind}>
            <Card face={face} className="mb-1 w-full" />× {count}
          </li>
        ))}
      </ul>
      <p className="text-sm text-muted">
        {t("alsoTake")}{" "}
        {options.pointCards === "real" &&
          (options.everyCardWorthOne
            ? t("pointsAllOne", { count: pointStack(options).length })
            : t(options.shortMatch ? "pointsShort" : "pointsFull"))}
      </p>
    </div>
  );
}
