import { countOf, itemAt, type Seat } from "@nightkeeper/engine/core";
import { countSeats, FIELDS, KILL, livingIn, type OwnRound } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { isAsked } from "@/features/live/people";
import { Button } from "@/ui/Button";
import { HoldToSee } from "@/ui/HoldToSee";
import { Card, Cards, deckFace } from "../Card";
import { EvidencePicker, FieldPicker } from "../pickers";
import { ClaimBar } from "./ClaimBar";
import type { LiveMatch } from "./live-match";
import { Secrets } from "./Notebook";

/** What this player can do in the current step. `chosen` is the seat that they tapped on the ring. */
export function Hand({ live, chosen }: { live: LiveMatch; chosen: Seat | undefined }): ReactNode {
  const t = useTranslations("lastNightLive");
  const all = useTranslations("lastNight");
  const { view } = live.game;
  const { own, step } = view;
  const round = own?.rounds.at(-1);
  const asked = isAsked(live);

  if (step === "evidence" && own) {
    const asksToLook = live.game.prompts.length > 0;
    return (
      <HoldToSee
        label={t(own.looked ? "seenRole" : "holdForRole")}
        onSeen={() => asksToLook && live.playIfInTime({ type: "look" })}
        className="min-h-44 justify-center bg-panel"
        cover={<Cards faces={[{ kind: "back" }, { kind: "back" }]} className="w-20" />}
      >
        <Secrets own={own} />
      </HoldToSee>
    );
  }
  if (!round) return null;
  if (step === "draft") return asked && <Draft live={live} cards={round.dealt} />;
  if (step === "testimony" && asked) return <Place live={live} round={round} />;
  if (step === "accusation" && asked) return <Accuse live={live} suspect={chosen} />;
  if (step === "testimony" || step === "accusation") return <ClaimBar live={live} round={round} />;
  if (step !== "culpritMove" || live.game.prompts.length === 0) return null;
  return (
    <>
      <SecretPile live={live} />
      <FieldPicker
        legend={t("everyoneTaps", { token: all("token") })}
        value={round.tapped ?? undefined}
        // An earlier tap stands if a change of mind comes too late.
        onChange={(field) => (round.tapped ? live.playIfInTime : live.play)({ type: "tap", field })}
      />
    </>
  );
}

function Pickable({
  cards,
  picked,
  onPick,
}: {
  cards: number[];
  picked: number[];
  onPick(index: number): void;
}): ReactNode {
  return cards.map((card, index) => (
    <button
      // biome-ignore lint/suspicious/noArrayIndexKey: two cards may be alike, and none changes place
      key={index}
      type="button"
      data-hand
      aria-pressed={picked.includes(index)}
      onClick={() => onPick(index)}
      className="shrink-0 rounded-lg ring-candle ring-offset-2 ring-offset-ground transition aria-pressed:-translate-y-2 aria-pressed:ring-4"
    >
      <Card face={deckFace(card)} className="w-18 animate-turn sm:w-24" />
    </button>
  ));
}

function Draft({ live, cards }: { live: LiveMatch; cards: number[] }): ReactNode {
  const t = useTranslations("lastNightLive.draft");
  const [picked, setPicked] = useState<number[]>([]);
  const toggle = (index: number): void =>
    setPicked(picked.includes(index) ? picked.filter((other) => other !== index) : [...picked, index]);
  return (
    <div className="flex items-end gap-2.5">
      <Pickable cards={cards} picked={picked} onPick={toggle} />
      <div className="flex grow flex-col gap-1.5">
        <p className="text-sm leading-snug text-muted">{t("how")}</p>
        <Button
          look="main"
          className="px-2!"
          onClick={() => live.play({ type: "discard", cards: picked.map((index) => itemAt(cards, index)) })}
        >
          {t("action", { count: picked.length })}
        </Button>
      </div>
    </div>
  );
}

function Place({ live, round }: { live: LiveMatch; round: OwnRound }): ReactNode {
  const t = useTranslations("lastNightLive.place");
  const [picked, setPicked] = useState<number>();
  return (
    <>
      <ClaimBar live={live} round={round} />
      <div className="flex items-end gap-2.5 pt-2">
        <Pickable cards={round.hand} picked={picked === undefined ? [] : [picked]} onPick={setPicked} />
        <div className="flex grow flex-col gap-1.5">
          <p className="text-sm leading-snug text-muted">{t("how")}</p>
          <Button
            look="main"
            className="px-2!"
            aria-disabled={picked === undefined}
            onClick={() =>
              picked !== undefined && live.play({ type: "place", card: itemAt(round.hand, picked) })
            }
          >
            {t(picked === undefined ? "choose" : "action")}
          </Button>
        </div>
      </div>
    </>
  );
}

/** The culprit sees the pile and whom each field would mark. Everyone else sees as many cards and lines, all blank. */
function SecretPile({ live: { game, nameOf } }: { live: LiveMatch }): ReactNode {
  const t = useTranslations();
  const { view } = game;
  const living = livingIn(view.case);
  const pile = view.own?.pile;
  const markedBy = (field: (typeof FIELDS)[number]): string => {
    if (!pile) return "?";
    const { marked } = countSeats(living, view.case.police, countOf(pile, KILL), field);
    return marked === null ? "–" : marked === view.own?.seat ? t("lastNightLive.yourself") : nameOf(marked);
  };
  return (
    <HoldToSee
      label={t("lastNight.holdToSee")}
      className="h-36 justify-center gap-1! bg-panel p-2!"
      cover={<Cards faces={living.map(() => ({ kind: "back" }))} className="w-10" />}
    >
      <Cards faces={pile?.map(deckFace) ?? living.map(() => ({ kind: "unknown" }))} className="w-10" />
      <span className="grid w-full grid-cols-4 gap-1.5 text-xs leading-tight">
        {FIELDS.map((field) => (
          <span key={field}>
            {t(`lastNight.fields.${field}`)}
            <b className="block truncate">{markedBy(field)}</b>
          </span>
        ))}
      </span>
    </HoldToSee>
  );
}

function Accuse({ live, suspect }: { live: LiveMatch; suspect: Seat | undefined }): ReactNode {
  const t = useTranslations();
  const [evidence, setEvidence] = useState<number>();
  const { mustAccuse, seated } = live.game.view.case;
  const accusation = suspect === undefined || evidence === undefined ? null : { suspect, evidence };
  return (
    <>
      {suspect === undefined ? (
        <p className="text-center leading-snug text-candle wide:text-left">
          {t(mustAccuse ? "lastNightLive.accuse.must" : "lastNightLive.accuse.may")}
        </p>
      ) : (
        <EvidencePicker
          players={seated.length}
          legend={t("lastNight.whichEvidence")}
          value={evidence}
          onChange={setEvidence}
        />
      )}
      <div className="flex gap-2">
        {!mustAccuse && (
          <Button
            look={suspect === undefined ? "main" : "plain"}
            className={suspect === undefined ? "grow" : "shrink-0 px-2!"}
            onClick={() => live.play({ type: "holdBack" })}
          >
            {t("lastNightLive.accuse.holdBack")}
          </Button>
        )}
        {suspect !== undefined && (
          <Button
            look="main"
            className="grow px-2! text-base!"
            aria-disabled={!accusation}
            onClick={() => accusation && live.play({ type: "accuse", accusation })}
          >
            {accusation
              ? t("lastNight.accuseConfirm", { name: live.nameOf(suspect), evidence: accusation.evidence })
              : t("lastNightLive.accuse.chooseEvidence")}
          </Button>
        )}
      </div>
    </>
  );
}
