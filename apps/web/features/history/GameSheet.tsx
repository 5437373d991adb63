import type { ListedGame } from "@nightkeeper/api";
import { normalizeText, refuse } from "@nightkeeper/engine/core";
import { PLAY_LIMITS } from "@nightkeeper/engine/logged";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Button, LinkButton } from "@/ui/Button";
import { Disclosure } from "@/ui/Disclosure";
import { Field } from "@/ui/Field";
import { RequestForm } from "@/ui/RequestForm";
import { Select } from "@/ui/Select";
import { Sheet } from "@/ui/Sheet";
import { useCatalogue } from "../catalogue/useCatalogue";
import { useGameText } from "../catalogue/useGameText";
import { WonByChoice } from "../plays/GamePicker";
import { categoriesIn } from "../plays/pad/PadSetup";

/** The number, or the game's address on BoardGameGeek as it is pasted. Null for nothing, and NaN for anything else. */
function readBggId(typed: string): number | null {
  const text = normalizeText(typed);
  return text === ""
    ? null
    : Number(/^(?:.*boardgamegeek\.com\/\w+\/)?([1-9]\d{0,8})(?:[/?#].*)?$/.exec(text)?.[1]);
}

const readCount = (typed: string): number | null =>
  typed.trim() === "" ? null : Number(/^[1-9]\d?$/.exec(normalizeText(typed))?.[0]);

interface Props {
  /** Null for a new one. */
  game: ListedGame | null;
  others: ListedGame[];
  onClose(): void;
}

export function GameSheet({ game, others, onClose }: Props): ReactNode {
  const t = useTranslations("history.games");
  const plays = useTranslations("plays");
  const request = useRequest();
  const [form, setForm] = useState({
    ...{
      name: game?.name ?? "",
      wonBy: game?.wonBy ?? "highest",
      categories: game?.categories.join(", ") ?? "",
    },
    ...{
      bggId: String(game?.bggId ?? ""),
      min: String(game?.minPlayers ?? ""),
      max: String(game?.maxPlayers ?? ""),
    },
  });
  const change = (changed: Partial<typeof form>): void => setForm({ ...form, ...changed });
  const save = (): unknown => {
    const [bggId, minPlayers, maxPlayers] = [readBggId(form.bggId), readCount(form.min), readCount(form.max)];
    const [name, categories] = [normalizeText(form.name), categoriesIn(form.categories)];
    if (name === "") return request.refuse(refuse("gameNameEmpty"));
    if (Number.isNaN(bggId)) return request.refuse(refuse("notABggId"));
    if ([minPlayers, maxPlayers].some(Number.isNaN)) return request.refuse(refuse("notACount"));
    if (categories.length > PLAY_LIMITS.rows)
      return request.refuse(refuse("categoryCount", { max: PLAY_LIMITS.rows }));
    const saved = {
      ...(game && { id: game.id }),
      name,
      wonBy: form.wonBy,
      bggId,
      minPlayers,
      maxPlayers,
      categories,
    };
    return request.run(() => rpc.games.save.mutate(saved), onClose);
  };
  return (
    <Sheet title={game?.name ?? t("add")} onClose={onClose}>
      <RequestForm request={request} action={t("save")} onSubmit={save}>
        <Field
          label={plays("game.name")}
          maxLength={PLAY_LIMITS.title}
          value={form.name}
          onChange={(name) => change({ name })}
        />
        <WonByChoice value={form.wonBy} onChange={(wonBy) => change({ wonBy })} />
        <div className="grid grid-cols-2 gap-2">
          <Field label={t("min")} inputMode="numeric" value={form.min} onChange={(min) => change({ min })} />
          <Field label={t("max")} inputMode="numeric" value={form.max} onChange={(max) => change({ max })} />
        </div>
        <Field label={t("bggId")} value={form.bggId} onChange={(bggId) => change({ bggId })} />
        <Field
          label={t("categories")}
          hint={plays("pad.categoriesHint")}
          maxLength={PLAY_LIMITS.label}
          value={form.categories}
          onChange={(categories) => change({ categories })}
        />
      </RequestForm>
      {game && game.plays > 0 && (
        <LinkButton href={`/history/statistics?game=${game.id}`} icon="chart">
          {t("statistics")}
        </LinkButton>
      )}
      {game && <MergeGame game={game} others={others} onClose={onClose} />}
      {game?.plays === 0 && (
        <Button
          icon="remove"
          onClick={() => request.run(() => rpc.games.remove.mutate({ id: game.id }), onClose)}
        >
          {t("remove")}
        </Button>
      )}
    </Sheet>
  );
}

function MergeGame({ game, others, onClose }: Props & { game: ListedGame }): ReactNode {
  const t = useTranslations("history.games");
  const request = useRequest();
  const { titleOf } = useGameText();
  const [into, setInto] = useState("");
  const options = [
    ...useCatalogue().ids.map((id) => ({ value: id, label: titleOf({ game: id }) })),
    ...others
      .map(({ id, name }) => ({ value: id, label: name }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  ];
  const name = options.find(({ value }) => value === into)?.label;
  return (
    <Disclosure icon="merge" title={t("mergeTitle")}>
      <Select
        label={t("sameAs")}
        value={into}
        options={[{ value: "", label: t("choose") }, ...options]}
        onChange={setInto}
      />
      {name && (
        <RequestForm
          request={request}
          action={t("merge")}
          onSubmit={() => request.run(() => rpc.games.merge.mutate({ id: game.id, into }), onClose)}
        >
          <p>{t("mergeText", { count: game.plays, name })}</p>
        </RequestForm>
      )}
    </Disclosure>
  );
}
