import type { Seat } from "@nightkeeper/engine/core";
import { type Accusation, awaitsRole, type CaseView, type Count } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { EvidencePicker } from "../../pickers";
import { StepFrame, type StepProps } from "../StepFrame";

/** The evidence numbers as one row of the bottom bar. */
function EvidenceBar(props: Omit<ComponentProps<typeof EvidencePicker>, "hideLegend">): ReactNode {
  return (
    <div className="grow [&_button]:min-h-14 [&_button]:px-0">
      <EvidencePicker {...props} hideLegend />
    </div>
  );
}

function RoleButtons({ companion, count }: Pick<StepProps, "companion"> & { count: Count }): ReactNode {
  const t = useTranslations("lastNightCompanion.reveal");
  const name = count.marked === null ? "" : companion.nameOf(count.marked);
  return (["witness", "culprit"] as const).map((role) => (
    <Button
      key={role}
      onClick={() => companion.play({ type: "showRole", role })}
      className="min-h-14! flex-1 px-2! wide:text-xl"
    >
      <Icon name={role} className="text-2xl text-candle" />
      {t(role, { name })}
    </Button>
  ));
}

/** A tap on a suspect begins an accusation, and a tap on the evidence, in another place, makes it. */
export function AccusationStep({
  count,
  openCase,
  ...props
}: StepProps & { count: Count; openCase: CaseView }): ReactNode {
  const t = useTranslations("lastNightCompanion.accusation");
  const all = useTranslations();
  const { view, nameOf, play } = props.companion;
  const [suspect, setSuspect] = useState<Seat>();
  const picker = { among: openCase.suspects, chosen: suspect, onChoose: setSuspect };

  if (suspect !== undefined)
    return (
      <StepFrame
        {...props}
        picker={picker}
        prompt={
          <>
            <span className="grow text-left text-candle">{t("withEvidence", { name: nameOf(suspect) })}</span>
            <Button onClick={() => setSuspect(undefined)} className="shrink-0">
              {all("common.cancel")}
            </Button>
          </>
        }
        buttons={
          <EvidenceBar
            players={view.seated.length}
            legend={all("lastNight.whichEvidence")}
            value={undefined}
            onChange={(evidence) => play({ type: "accuse", suspect, evidence })}
          />
        }
      />
    );
  if (openCase.mustAccuse) return <StepFrame {...props} picker={picker} prompt={t("choose")} />;
  return awaitsRole(view, openCase, count) ? (
    <StepFrame
      {...props}
      picker={picker}
      prompt={t("chooseOrShow")}
      buttons={<RoleButtons companion={props.companion} count={count} />}
    />
  ) : (
    <StepFrame
      {...props}
      picker={picker}
      prompt={t("choose")}
      main={{ label: t("holdBack"), onPress: () => play({ type: "holdBack" }) }}
    />
  );
}

export function RevealStep({ count, ...props }: StepProps & { count: Count }): ReactNode {
  const t = useTranslations("lastNightCompanion.reveal");
  return (
    <StepFrame
      {...props}
      prompt={t("choose")}
      buttons={<RoleButtons companion={props.companion} count={count} />}
    />
  );
}

/** The culprit and the evidence, in either order. The second of them makes the entry. */
export function TruthStep({
  accusation,
  openCase,
  ...props
}: StepProps & { accusation: Accusation; openCase: CaseView }): ReactNode {
  const t = useTranslations("lastNightCompanion.truth");
  const { view, play } = props.companion;
  const [told, setTold] = useState<{ culprit?: Seat; missingEvidence?: number }>({});
  const tell = (more: typeof told): void => {
    const { culprit, missingEvidence } = { ...told, ...more };
    setTold({ ...told, ...more });
    if (culprit !== undefined && missingEvidence !== undefined)
      void play({ type: "tellTruth", culprit, missingEvidence });
  };
  return (
    <StepFrame
      {...props}
      picker={{ among: openCase.suspects, chosen: told.culprit, onChoose: (culprit) => tell({ culprit }) }}
      prompt={
        <>
          <span className="grow text-left">{t("choose")}</span>
          <Button
            onClick={() => tell({ culprit: accusation.suspect, missingEvidence: accusation.evidence })}
            className="shrink-0"
          >
            {t("bothRight")}
          </Button>
        </>
      }
      buttons={
        <EvidenceBar
          players={view.seated.length}
          legend={t("evidence")}
          value={told.missingEvidence}
          onChange={(missingEvidence) => tell({ missingEvidence })}
        />
      }
    />
  );
}
