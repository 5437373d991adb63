import type { HistoryFilter, ShownMatch } from "@nightkeeper/api";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { queries } from "@/network/rpc";
import { Choice } from "@/ui/Choice";
import { Disclosure } from "@/ui/Disclosure";
import { Field } from "@/ui/Field";
import { Select } from "@/ui/Select";
import { useCatalogue } from "../catalogue/useCatalogue";

interface Props {
  filter: HistoryFilter;
  onChange(change: HistoryFilter): void;
}

const WAYS_TO_FILTER = ["companion", "room", "online"] as const;
const LAST_DATE = "9999-12-31";
/** Each button is as wide as its words need. */
const IN_A_ROW = "flex! flex-wrap text-sm *:min-w-11! *:grow *:px-1.5!";

export function Filters({ filter, onChange }: Props): ReactNode {
  const t = useTranslations("history");
  const games = useTranslations("games");
  const { ids } = useCatalogue();
  const own = useQuery(queries.games.list.queryOptions()).data ?? [];
  const played = useQuery(queries.history.overview.queryOptions({})).data?.games ?? [];
  const logged = new Map(
    [...played.flatMap(({ game, about }) => (about ? [{ id: game, ...about }] : [])), ...own].map(
      ({ id, name }) => [id, name],
    ),
  );
  const any = { value: null, label: t("filter.all") };
  const count = Object.values(filter).filter(Boolean).length;
  return (
    <Disclosure icon="settings" title={t("filter.title", { count })}>
      <div className="grid gap-x-6 gap-y-2 sm:grid-cols-2">
        <Choice<string | null>
          legend={t("filter.game")}
          className={IN_A_ROW}
          options={[any, ...ids.map((value) => ({ value, label: games(`${value}.name`) }))]}
          value={filter.game ?? null}
          onChange={(game) => onChange({ game: game ?? undefined })}
        />
        {logged.size > 0 && (
          <Select
            label={t("filter.otherGame")}
            value={logged.has(filter.game ?? "") ? (filter.game ?? "") : ""}
            options={[
              { value: "", label: "–" },
              ...[...logged]
                .map(([value, label]) => ({ value, label }))
                .sort((a, b) => a.label.localeCompare(b.label)),
            ]}
            onChange={(game) => onChange({ game: game || undefined })}
          />
        )}
        <Choice<ShownMatch["way"] | null>
          legend={t("filter.way")}
          className={IN_A_ROW}
          options={[any, ...WAYS_TO_FILTER.map((value) => ({ value, label: t(`ways.${value}`) }))]}
          value={filter.way ?? null}
          onChange={(way) => onChange({ way: way ?? undefined })}
        />
        <Field
          label={t("filter.player")}
          type="search"
          maxLength={100}
          value={filter.player ?? ""}
          onChange={(player) => onChange({ player: player || undefined })}
        />
        <div className="grid grid-cols-2 gap-2">
          <Field
            label={t("filter.from")}
            type="date"
            max={filter.to ?? LAST_DATE}
            value={filter.from ?? ""}
            onChange={(from) => onChange({ from: from || undefined })}
          />
          <Field
            label={t("filter.to")}
            type="date"
            min={filter.from}
            max={LAST_DATE}
            value={filter.to ?? ""}
            onChange={(to) => onChange({ to: to || undefined })}
          />
        </div>
      </div>
    </Disclosure>
  );
}
