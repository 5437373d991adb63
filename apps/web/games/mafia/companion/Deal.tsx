import { say } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Icon } from "@/ui/Icon";
import { LineUpSummary } from "../LineUp";
import { HeldCard } from "../secrets/HeldCard";
import { DarkStep, Voiced } from "./DarkStep";
import type { TableProps } from "./table";
import { useCard } from "./useCard";

/** The device goes round once, and each holds their own card. */
export function Deal({ companion }: TableProps): ReactNode {
  const t = useTranslations("mafiaCompanion.deal");
  const { view, nameOf, play } = companion;
  const { turns: seat, seats, options } = view;
  const [seenBy, setSeenBy] = useState<number>();
  const card = useCard(companion, seat);
  const next = (): unknown => play({ type: "next" });
  const lineUp = <LineUpSummary options={options} players={seats} />;
  if (!card) {
    const first = options.device === "passed" && !options.firstNightLook ? "morning" : "night";
    return (
      <DarkStep companion={companion} headline={t("allSeen")} main={{ label: t(first), onPress: next }}>
        <div className="my-auto flex flex-col items-center gap-6 text-center text-lg">
          <Icon name="moon" className="text-8xl text-[#2a251f]" />
          <p>{t(options.device)}</p>
          {lineUp}
        </div>
      </DarkStep>
    );
  }
  const passOn = seat + 1 < seats ? t("passTo", { name: nameOf(seat + 1) }) : t("last");
  return (
    <DarkStep
      {...{ companion, seat }}
      headline={t("whose", { name: nameOf(seat) })}
      main={seenBy === seat ? { label: passOn, onPress: next } : { label: t("lookFirst"), onPress: false }}
    >
      {seat === 0 && <Voiced script={[say("passForCards")]} />}
      <HeldCard key={seat} {...card} side="role" onSeen={() => setSeenBy(seat)} />
      {lineUp}
    </DarkStep>
  );
}
