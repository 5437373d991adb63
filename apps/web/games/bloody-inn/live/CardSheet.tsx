import type { Action } from "@nightkeeper/engine/bloody-inn";
import { checkAction, faceOf, foresee, type InnMove } from "@nightkeeper/engine/bloody-inn";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Button } from "@/ui/Button";
import { PICKABLE } from "@/ui/Choice";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { ActionForm } from "./ActionForm";
import type { LiveMatch } from "./live-match";
import { actingSeat } from "./live-match";
import { firstPlan, usesOf } from "./planning";
import { CardFacts } from "./sheets";
import { Warnings } from "./Warnings";

interface Props {
  live: LiveMatch;
  card: number;
  suggested: InnMove | undefined;
  onClose(): void;
}

/** A tapped card: what it is, and what can be done with it at what cost, or why not. */
export function CardSheet({ live, card, suggested, onClose }: Props): ReactNode {
  const t = useTranslations("bloodyInnLive.action");
  const cards = useTranslations("bloodyInn.cards");
  const refusalText = useRefusalText();
  const { view } = live.game;
  const seat = view.phase === "night" ? actingSeat(live) : null;
  const plans =
    seat === null ? [] : usesOf(view, seat, card).verbs.map((verb) => firstPlan(view, seat, verb, card));
  const possible = plans.filter((each) => seat !== null && !checkAction(view, seat, each));
  const usual =
    suggested && "targets" in suggested && suggested.targets.includes(card)
      ? suggested
      : possible.length === 1
        ? possible[0]
        : undefined;
  // The sheet stays as it is when a turn comes or goes. A choice lasts for its own turn, and a late hint does not change it.
  const prompt = live.game.prompts[0]?.id;
  const [chosen, choose] = useState({ prompt, action: usual });
  const action = chosen.prompt === prompt ? chosen.action : usual;
  const setAction = (next: Action): void => choose({ prompt, action: next });
  const refusal = action && seat !== null && checkAction(view, seat, action);

  const footer = action && seat !== null && (
    <>
      <Notice>{refusalText(refusal || live.refusal)}</Notice>
      {!refusal && <Warnings forecast={foresee(view, seat, action)} view={view} />}
      <Button
        look="main"
        icon={action.type}
        data-confirm
        aria-disabled={Boolean(refusal)}
        onClick={async () => !refusal && (await live.play(action)) && onClose()}
      >
        {t(`confirm.${action.type}`, { card: cards(faceOf(card).name), count: action.targets.length })}
      </Button>
    </>
  );
  return (
    <Sheet title={cards(faceOf(card).name)} onClose={onClose} footer={footer}>
      <CardFacts view={view} card={card} />
      {plans.length === 0 && live.room.you.seats.length > 0 && (
        <p className="text-sm text-muted">{t(seat === null ? "notYourAction" : "outOfReach")}</p>
      )}
      <div className="grid auto-cols-fr grid-flow-col gap-1.5 empty:hidden">
        {plans.map((each) => {
          const why = seat === null ? null : checkAction(view, seat, each);
          return (
            (why || plans.length > 1) && (
              <button
                key={each.type}
                type="button"
                data-verb={each.type}
                aria-pressed={action?.type === each.type}
                aria-disabled={why !== null}
                onClick={() => !why && setAction(each)}
                className={`${PICKABLE} flex-col gap-0.5! aria-disabled:border-dashed aria-disabled:bg-panel aria-disabled:text-muted`}
              >
                <span className="flex items-center gap-1.5 text-lg">
                  <Icon name={each.type} /> {t(`verbs.${each.type}`)}
                </span>
                <span className="text-sm font-normal">
                  {refusalText(why) ??
                    `${t(`does.${each.type}`, { pocket: faceOf(card).pocket })} · ${t("cost", { count: each.pay.length })}`}
                </span>
              </button>
            )
          );
        })}
      </div>
      {action && seat !== null && (
        <ActionForm live={live} seat={seat} card={card} action={action} onChange={setAction} />
      )}
    </Sheet>
  );
}
