import {
  CHECK,
  fineRange,
  foresee,
  leastMissed,
  type NightMove,
  playerAt,
  wageEarners,
} from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Button, IconButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { Exchange } from "../Exchange";
import { FineChoice } from "../FineChoice";
import { CardRow, toggled } from "./ActionForm";
import type { HintGiven } from "./guidance";
import type { LiveMatch } from "./live-match";
import { TableCard } from "./TableCard";
import { hasWarnings, Warnings } from "./Warnings";

interface Props {
  live: LiveMatch;
  seat: Seat | null;
  onHint(decision: HintGiven): void;
}

/** The choices that are not made by tapping a card. */
export function Choices({ live, seat, onHint }: Props): ReactNode {
  const t = useTranslations("bloodyInnLive.choices");
  const refusalText = useRefusalText();
  const { view, prompts } = live.game;
  const back = prompts.find(({ optional }) => optional);
  const phase = seat === null ? null : view.phase;
  const shared =
    live.room.you.seats.length > 1 && typeof back?.actor === "number" ? live.nameOf(back.actor) : null;
  const takeBack = (): unknown => live.play({ type: "takeBack" }, back?.id);
  return (
    <>
      <Notice>{refusalText(live.refusal)}</Notice>
      {seat !== null && phase === "fines" && <Fine live={live} seat={seat} />}
      {seat !== null && phase === "wages" && <Wages live={live} seat={seat} />}
      {shared !== null && (
        <Button icon="undo" onClick={takeBack}>
          {t("takeBackOf", { name: shared })}
        </Button>
      )}
      <div className="flex gap-1.5 *:min-w-0 empty:hidden low:flex-wrap">
        {back &&
          shared === null &&
          (phase === "night" ? (
            <IconButton look="plain" icon="undo" className="px-3!" label={t("takeBack")} onClick={takeBack} />
          ) : (
            <Button icon="undo" onClick={takeBack}>
              {t("takeBack")}
            </Button>
          ))}
        {phase === "evening" && (
          <Button look="main" className="min-h-12! grow" onClick={() => live.play({ type: "lodgeRest" })}>
            {t("lodgeRest")}
          </Button>
        )}
        {phase === "dawn" && (
          <Button
            look="main"
            icon="morning"
            className="min-h-12! grow px-2!"
            onClick={() => live.play({ type: "endNight" })}
          >
            {t("endNight")}
          </Button>
        )}
        {seat !== null && phase === "night" && <NightButtons live={live} seat={seat} onHint={onHint} />}
      </div>
    </>
  );
}

/** On the narrowest phones a word fits only without its icon. */
const NIGHT_BUTTON = "grow px-2! whitespace-nowrap max-[22.4rem]:*:hidden";

function NightButtons({ live, seat, onHint }: Props & { seat: Seat }): ReactNode {
  const t = useTranslations("bloodyInnLive.choices");
  const { view } = live.game;
  const [laundering, setLaundering] = useState(false);
  const [doubtful, setDoubtful] = useState<NightMove | null>(null);
  const hint = useRequest(live.setRefusal);
  const askForHint = (): Promise<void> =>
    hint.run(
      () => live.local?.hint?.() ?? rpc.live.hint.mutate(live.access),
      // The table's module says which bot answered, and at night it answers with a night's move.
      (decision) => onHint(decision as HintGiven),
    );
  const attempt = (move: NightMove): void => {
    setLaundering(false);
    const forecast = foresee(view, seat, move);
    if (hasWarnings(forecast) && !forecast.actsAgain) setDoubtful(move);
    else void live.play(move);
  };
  return (
    <>
      <Button icon="launder" className={NIGHT_BUTTON} onClick={() => setLaundering(true)}>
        {t("launder")}
      </Button>
      <Button icon="skip" className={NIGHT_BUTTON} onClick={() => attempt({ type: "pass" })}>
        {t("pass")}
      </Button>
      {!live.room.rated && (
        <IconButton
          look="plain"
          icon={hint.pending ? "hourglass" : "hint"}
          className="px-3!"
          label={t("hint")}
          disabled={hint.pending}
          onClick={askForHint}
        />
      )}
      {laundering && (
        <Sheet title={t("launder")} onClose={() => setLaundering(false)}>
          <Exchange
            purse={playerAt(view, seat)}
            onExchange={(checks) => attempt({ type: "launder", checks })}
          />
        </Sheet>
      )}
      {doubtful && (
        <Sheet title={t("sure")} onClose={() => setDoubtful(null)}>
          <Warnings forecast={foresee(view, seat, doubtful)} view={view} />
          <Button look="main" data-confirm onClick={() => live.play(doubtful)}>
            {t("anyway")}
          </Button>
        </Sheet>
      )}
    </>
  );
}

function Fine({ live, seat }: { live: LiveMatch; seat: Seat }): ReactNode {
  const t = useTranslations("bloodyInnLive.choices");
  const player = playerAt(live.game.view, seat);
  const corpses = player.corpses.length;
  const [checks, setChecks] = useState(fineRange(player, corpses).min);
  return (
    <>
      <FineChoice
        legend={t("fine", { francs: corpses * CHECK })}
        purse={player}
        corpses={corpses}
        checks={checks}
        onChange={setChecks}
      />
      <Button look="main" onClick={() => live.play({ type: "payFine", checks })}>
        {t("payFine")}
      </Button>
    </>
  );
}

function Wages({ live, seat }: { live: LiveMatch; seat: Seat }): ReactNode {
  const t = useTranslations("bloodyInnLive.choices");
  const { view } = live.game;
  const player = playerAt(view, seat);
  const [cards, setCards] = useState(leastMissed(view, player));
  return (
    <>
      <CardRow legend={t("whoLeaves", { count: player.unpaid })}>
        {wageEarners(view, player).map((card) => (
          <TableCard
            key={card}
            card={card}
            view={view}
            data-card={undefined}
            className="w-12"
            pressed={cards.includes(card)}
            onClick={() => setCards(toggled(cards, card).slice(-player.unpaid))}
          />
        ))}
      </CardRow>
      <Button look="main" className="mt-1" onClick={() => live.play({ type: "dismiss", cards })}>
        {t("dismiss")}
      </Button>
    </>
  );
}
