import type { Counts, FilePreview } from "@nightkeeper/api";
import { itemAt, sum } from "@nightkeeper/engine/core";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { deviceTimeZone } from "@/device/time-zone";
import { Disclosure } from "@/ui/Disclosure";
import { Select } from "@/ui/Select";

type NamedFile = FilePreview & { name: string };

/** The pages of one history are asked about once. */
const groupOf = ({ app, people }: NamedFile): string => `${app} ${people[0]?.key}`;

/** What is in the files, and which of their players the reader is. */
export function FoundFiles<File extends NamedFile>({
  files,
  onChange,
}: {
  files: File[];
  onChange(files: File[]): void;
}): ReactNode {
  const t = useTranslations("history.transfer");
  const format = useFormatter();
  return [...new Set(files.map(groupOf))].map((group) => {
    const own = files.filter((file) => groupOf(file) === group);
    const { app, me, games } = itemAt(own, 0);
    const seats = own.flatMap(({ people }) => people);
    const people = [...new Map(seats.map((person) => [person.key, person.name]))];
    const total = (key: string | null, field: "plays" | "wins"): number =>
      sum(seats.map((each) => (each.key === key ? each[field] : 0)));
    const times = own.flatMap(({ span }) => span ?? []);
    const dates = { dateStyle: "medium", timeZone: deviceTimeZone() } as const;
    const facts = [
      t("plays", { count: sum(own.map(({ plays }) => plays)) }),
      own.length === 1 && t("games", { count: games }),
      t("people", { count: people.length }),
      times.length > 0 && format.dateTimeRange(Math.min(...times), Math.max(...times), dates),
    ];
    return (
      <div key={group} className="flex flex-col gap-2 rounded-2xl bg-raised p-3">
        <p className="leading-snug">
          <b className="block">{t(`apps.${app}`)}</b>
          <span className="line-clamp-2 text-sm text-muted">{own.map(({ name }) => name).join(", ")}</span>
          {facts.filter(Boolean).join(" · ")}
        </p>
        {people.length > 0 && (
          <Select
            label={t("which")}
            value={me ?? ""}
            options={[
              ...people.map(([value, name]) => ({
                value,
                label: `${name} · ${t("plays", { count: total(value, "plays") })}`,
              })),
              { value: "", label: t("nobody") },
            ]}
            onChange={(key) =>
              onChange(files.map((file) => (own.includes(file) ? { ...file, me: key || null } : file)))
            }
          />
        )}
        {me !== null && (
          <p className="text-sm">
            {t(seats.some(({ wins }) => wins > 0) ? "yours" : "yoursUndecided", {
              plays: total(me, "plays"),
              wins: total(me, "wins"),
            })}
          </p>
        )}
      </div>
    );
  });
}

export function Problems({
  problems,
  files,
}: {
  problems: NonNullable<Counts["problems"]>;
  files: NamedFile[];
}): ReactNode {
  const t = useTranslations("history.transfer.problems");
  if (problems.length === 0) return null;
  return (
    <Disclosure icon="warning" title={t("title", { count: problems.length })}>
      <ul className="flex flex-col gap-2 text-sm leading-snug">
        {problems.map(({ file, row, game, date, reason }) => (
          <li key={`${file} ${row} ${reason}`}>
            <b className="block">
              {[files.length > 1 && files[file]?.name, t("row", { row }), game, date]
                .filter(Boolean)
                .join(" · ")}
            </b>
            {t(`reasons.${reason}`)}
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
