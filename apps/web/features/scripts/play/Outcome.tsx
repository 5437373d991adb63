import { isRefusal, type Refusal, range } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { deviceTimeZone } from "@/device/time-zone";
import { useRefusalText } from "@/i18n/useRefusalText";
import { usePreference } from "@/storage/preference";
import { ActionBar } from "@/ui/ActionBar";
import { Button, LinkButton } from "@/ui/Button";
import { Choice, PICKABLE } from "@/ui/Choice";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import { known, rememberPlay } from "../../plays/known";
import { AddPeople } from "../../plays/People";
import { logPlay, useUnsentPlays } from "../../plays/unsent";
import { addToRoster, useRoster } from "../../roster/roster";
import { goTo } from "../go-to";
import { RoleIcon, sideOf } from "../RoleIcon";
import { useOnScreen } from "../screen/screen-link";
import { isNameOf, useWording } from "../useScripts";
import { useSeatName } from "./DealtCard";
import { GameFrame } from "./GameFrame";
import { type GameProps, playOf, type Result, roleOf } from "./game";

/** The result is in the history as soon as this shows, and each change here replaces it. */
export function Outcome({ result, ...props }: GameProps & { result: Result }): ReactNode {
  const t = useTranslations("scripts.outcome");
  const refusalText = useRefusalText();
  const { game, onChange } = props;
  const { script, dealt } = game;
  const { winners, people } = result;
  const { nameOf } = useWording(script);
  const seatName = useSeatName(game);
  const { here } = useRoster();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [showing, setShowing] = useState(false);
  const isUnsent = useUnsentPlays().some(({ play }) => play.id === game.id);

  // A game that the history has under its name in the other language is the same game.
  const title = usePreference(known).games.find(({ name }) => isNameOf(script, name))?.name ?? nameOf(script);
  const play = JSON.stringify(playOf(game, result, nameOf, title, deviceTimeZone()));
  const isLogged = game.logged === JSON.stringify(result);
  const markLogged = useEffectEvent(() => onChange({ ...game, logged: JSON.stringify(result) }));
  useEffect(() => {
    if (isLogged) return;
    markLogged();
    rememberPlay(JSON.parse(play));
    void logPlay(JSON.parse(play)).then((outcome) => setRefusal(isRefusal(outcome) ? outcome : null));
  }, [play, isLogged]);

  const named = script.sides.filter(({ id }) => winners.includes(id)).map(nameOf);
  const headline = named.length > 0 ? t("won", { sides: named.join(", ") }) : t("nobody");
  useOnScreen(game, headline, { isOver: true });

  const change = (part: Partial<Result>): void => onChange({ ...game, result: { ...result, ...part } });
  const toggle = (id: string): void => {
    const others = script.sides.length > 2 ? winners.filter((each) => each !== id) : [];
    change({ winners: winners.includes(id) ? others : [...others, id] });
  };
  // It stays in the history as one that does not count, which needs no network, until the true result replaces it.
  const takeBack = (): void => {
    void logPlay({
      ...playOf(game, { ...result, winners: [] }, nameOf, title, deviceTimeZone()),
      ignored: true,
    });
    onChange({ ...game, result: null, logged: undefined });
  };
  const place = (name: string, side: string): void => {
    const others = people.filter(([each]) => each !== name);
    const isOff = people.some(([each, own]) => each === name && own === side);
    if (isOff || others.length < game.players) change({ people: isOff ? others : [...others, [name, side]] });
  };

  return (
    <GameFrame {...props}>
      <main className="mx-auto flex w-full max-w-2xl grow flex-col gap-4">
        <div className="flex flex-col items-center gap-1 pt-2 text-center">
          <Icon name="laurels" className="animate-enter text-7xl text-candle" />
          <h1 className="text-4xl">{headline}</h1>
          {!refusal && (
            <p role="status" className="text-muted">
              {t(isUnsent ? "kept" : "saved")}
            </p>
          )}
          <Button look="quiet" icon="undo" onClick={takeBack}>
            {t("back")}
          </Button>
        </div>
        <Notice>{refusalText(refusal)}</Notice>
        <fieldset>
          <legend className="mb-1.5 text-muted">{t(script.sides.length > 2 ? "winners" : "winner")}</legend>
          <div className="grid grid-cols-[repeat(auto-fit,minmax(6rem,1fr))] gap-1.5">
            {script.sides.map(({ id, name }) => (
              <button
                key={id}
                type="button"
                aria-pressed={winners.includes(id)}
                onClick={() => toggle(id)}
                className={`${PICKABLE} px-1!`}
              >
                {nameOf({ name })}
              </button>
            ))}
          </div>
        </fieldset>
        {dealt && !showing ? (
          <Button icon="peek" onClick={() => setShowing(true)}>
            {t("showRoles")}
          </Button>
        ) : dealt ? (
          <ul aria-label={t("roles")} className="grid grid-cols-2 gap-1.5 sm:grid-cols-3">
            {range(game.players).map((seat) => {
              const role = roleOf(game, dealt.roles[seat]);
              return (
                <li key={seat} className="panel flex items-center gap-2 p-2 leading-tight">
                  {role && (
                    <RoleIcon picture={role.picture} side={sideOf(script, role)} className="text-3xl" />
                  )}
                  <span className="min-w-0">
                    <b className="block">{seatName(seat)}</b>
                    <span className="text-sm text-muted">{nameOf(role)}</span>
                  </span>
                </li>
              );
            })}
          </ul>
        ) : (
          <section className="flex flex-col gap-2">
            <h2 className="text-xl">{t("people")}</h2>
            <p className="-mt-1 text-sm text-muted">{t("peopleHint")}</p>
            {here.map((name) => (
              <div
                key={name}
                className={`grid items-center gap-x-2 gap-y-1 sm:grid-cols-[10rem_1fr] ${script.sides.length > 2 ? "" : "grid-cols-[6rem_1fr]"}`}
              >
                <b className="leading-tight">{name}</b>
                <Choice
                  legend={name}
                  hideLegend
                  options={script.sides.map((side) => ({ value: side.id, label: nameOf(side) }))}
                  value={people.find(([each]) => each === name)?.[1]}
                  onChange={(side) => place(name, side)}
                  className="grid-cols-[repeat(auto-fit,minmax(6rem,1fr))] text-sm *:px-0.5!"
                />
              </div>
            ))}
            <AddPeople present={here} onAdd={addToRoster} />
          </section>
        )}
        <ActionBar>
          <div className="grid grid-cols-[auto_1fr] gap-2">
            <LinkButton href="/tonight" icon="moon">
              {t("tonight")}
            </LinkButton>
            <Button look="main" onClick={() => goTo({ script: game.scriptId }, true)}>
              {t("again")}
            </Button>
          </div>
        </ActionBar>
      </main>
    </GameFrame>
  );
}
