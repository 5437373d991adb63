import type { OpenInput } from "@nightkeeper/api";
import { checkName, normalizeText } from "@nightkeeper/engine/core";
import type { DigitalId } from "@nightkeeper/engine/registry";
import { useTranslations } from "next-intl";
import { type FormEvent, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { deviceTimeZone } from "@/device/time-zone";
import { useRefusalText } from "@/i18n/useRefusalText";
import { newId } from "@/network/ids";
import { rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { usePreference } from "@/storage/preference";
import { ActionBar } from "@/ui/ActionBar";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Field } from "@/ui/Field";
import { Icon } from "@/ui/Icon";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { useCatalogue } from "../catalogue/useCatalogue";
import type { LiveGame } from "./game";
import { player } from "./preferences";
import { useBotNames } from "./useBotNames";
import { useTableUrl } from "./useTableUrl";

const WHERE_TO_PLAY = [
  { way: "online", icon: "online" },
  { way: "days", icon: "clock" },
  { way: "room", icon: "phone" },
  { way: "screen", icon: "screen" },
] as const;

/** Asks the least that opens a table. Rules and timers are set in the lobby, while the others join. */
export function OpenTable<Id extends DigitalId>({
  game,
  atOnce,
}: {
  game: LiveGame<Id>;
  atOnce: "bots" | "coach" | null;
}): ReactNode {
  const t = useTranslations("live.open");
  const all = useTranslations();
  const refusalText = useRefusalText();
  const remembered = usePreference(player);
  const [id] = useState(newId);
  const [typed, setTyped] = useState<string>();
  const [way, setWay] = useState<(typeof WHERE_TO_PLAY)[number]["way"]>("online");
  const { run, refusal } = useRequest();
  const tableUrl = useTableUrl();
  const gameId = useCatalogue().tablePages[game.module].game;
  const name = typed ?? remembered.name;
  const botNames = useBotNames([player.get().name]);

  const freshOptions = (alone: boolean): object => ({ ...game.options.get(), ...game.freshOptions?.(alone) });
  const open = async (table: Pick<OpenInput, "name"> & Partial<OpenInput>, more = ""): Promise<void> => {
    const timeZone = deviceTimeZone();
    const usual = {
      id,
      module: game.module,
      options: freshOptions(table.start === true),
      way: "online",
      timer: player.get().timer,
      portrait: player.get().portrait,
      timeZone,
    } as const;
    await run(
      () => rpc.live.open.mutate({ ...usual, ...table }),
      (opened) => history.replaceState(null, "", tableUrl(opened, more)),
    );
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (way === "screen") return void open({ name: null, way: "room" }, "&as=screen");
    if (!checkName(normalizeText(name), [])) player.set({ name: normalizeText(name) });
    void open(
      way === "days"
        ? { name, timer: "day", options: { ...freshOptions(false), ...game.overDays } }
        : { name, way },
    );
  };
  const playAtOnce = useEffectEvent(() => {
    const alone = { name: player.get().name || t("defaultName"), timer: "none", start: true } as const;
    const bots = botNames.slice(0, game.botsForOne).map((bot) => ({ name: bot, level: player.get().level }));
    void (atOnce === "coach" && game.coached
      ? open({ ...alone, options: game.coached })
      : open({ ...alone, bots }));
  });
  useEffect(() => {
    if (atOnce) playAtOnce();
  }, [atOnce]);

  if (atOnce && !refusal) return <Loading />;
  return (
    <Page narrow title={all(`games.${gameId}.fullName`)} lead={all(`games.${gameId}.onDevices`)}>
      <form onSubmit={submit} className="flex grow flex-col gap-4">
        <Choice
          legend={t("where")}
          className="grid-cols-1 *:justify-start *:px-3 *:py-2"
          value={way}
          onChange={setWay}
          options={WHERE_TO_PLAY.map(({ way: value, icon }) => ({
            value,
            label: (
              <>
                <Icon name={icon} className="mr-2 text-2xl" />
                <span className="text-left">
                  {t(`ways.${value}`)}
                  <span className="block text-sm font-normal">{t(`ways.${value}Hint`)}</span>
                </span>
              </>
            ),
          }))}
        />
        {way !== "screen" && (
          <Field label={all("live.yourName")} value={name} onChange={setTyped} autoComplete="nickname" />
        )}
        <ActionBar className="sm:mt-0">
          <Notice>{refusalText(refusal)}</Notice>
          <Button look="main" type="submit">
            {t("action")}
          </Button>
        </ActionBar>
      </form>
    </Page>
  );
}
