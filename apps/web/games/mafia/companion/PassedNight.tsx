import type { Seat } from "@nightkeeper/engine/core";
import { say } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";
import { ConfirmSheet } from "@/ui/ConfirmSheet";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { People } from "../People";
import { CardAtHand, HeldCard } from "../secrets/HeldCard";
import { DarkStep, Voiced } from "./DarkStep";
import type { TableProps } from "./table";
import { useCard } from "./useCard";

/** The masking sound runs until the morning, however long the device takes to go round. */
const ALL_NIGHT = [
  { ...say("passAtNight"), chime: "closeEyes", eyesClosed: true, hold: { ms: 3_600_000 } },
] as const;

/** A night in which the device goes round. Every living player does the same things, in the same order. */
export function PassedNight({ companion }: TableProps): ReactNode {
  const t = useTranslations("mafiaCompanion.passed");
  const { view, play } = companion;
  const seat = view.living[view.turns];
  return (
    <>
      <Voiced script={ALL_NIGHT} />
      {seat === undefined ? (
        <DarkStep
          companion={companion}
          headline={t("allDone")}
          main={{ label: t("morning"), onPress: () => play({ type: "next" }) }}
        />
      ) : (
        <Turn key={seat} companion={companion} seat={seat} />
      )}
    </>
  );
}

function Turn({ companion, seat }: TableProps & { seat: Seat }): ReactNode {
  const t = useTranslations("mafiaCompanion.passed");
  const all = useTranslations("mafia.pick");
  const { view, nameOf, play } = companion;
  const { seats, living, turns, reading } = view;
  const card = useCard(companion, seat);
  const [stage, setStage] = useState<"passing" | "skipping" | "held" | "picking" | "read">("passing");
  const [picked, pick] = useState<Seat | null>(null);
  const name = nameOf(seat);
  if (!card) return null;
  const frame = { companion, seat };

  if (reading) {
    const after = living[turns + 1];
    const label = after === undefined ? t("last") : t("passTo", { name: nameOf(after) });
    return (
      <DarkStep
        {...frame}
        headline={t("note", { name })}
        main={
          stage === "read"
            ? { label, onPress: () => play({ type: "next" }) }
            : { label: t("readFirst"), onPress: false }
        }
      >
        <HeldCard {...card} side="note" onSeen={() => setStage("read")} />
      </DarkStep>
    );
  }
  // Everyone must look before they pick, or only the mafia, who want their partners' picks, would be seen to.
  if (stage === "held" || stage === "picking")
    return (
      <DarkStep
        {...frame}
        headline={t("turn", { name })}
        buttons={<CardAtHand {...card} side="task" onSeen={() => setStage("picking")} />}
        main={
          picked === null || stage === "held"
            ? { label: stage === "held" ? t("lookFirst") : all("none"), onPress: false }
            : {
                label: t("confirm", { name: nameOf(picked) }),
                onPress: () => play({ type: "pick", target: picked }),
              }
        }
      >
        <p className="text-center text-sm">{all("everyone")}</p>
        <People {...{ seats, living, nameOf, picked }} dark onPick={pick} />
      </DarkStep>
    );
  const take = (): void => {
    guardAgainstDoubleTap();
    setStage("held");
  };
  return (
    <DarkStep
      {...frame}
      headline={t("passTo", { name })}
      main={{ label: t("take", { name }), onPress: take }}
    >
      <p className="mt-auto text-center text-lg">
        {t("progress", { turn: turns + 1, turns: living.length })}
      </p>
      <Button look="quiet" className="mb-auto self-center underline" onClick={() => setStage("skipping")}>
        {t("skip")}
      </Button>
      {stage === "skipping" && (
        <ConfirmSheet
          title={t("skipQuestion", { name })}
          action={t("skipAction")}
          onConfirm={() => play({ type: "pick", target: null })}
          onClose={() => setStage("passing")}
        >
          <p>{t("skipText")}</p>
        </ConfirmSheet>
      )}
    </DarkStep>
  );
}
