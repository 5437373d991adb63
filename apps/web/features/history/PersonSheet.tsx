import type { RegularView } from "@nightkeeper/api";
import { nameKey } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Button, LinkButton } from "@/ui/Button";
import { LineForm } from "@/ui/LineForm";
import { Notice } from "@/ui/Notice";
import { Select } from "@/ui/Select";
import { Sheet } from "@/ui/Sheet";
import { TaskProgress } from "@/ui/TaskProgress";
import { renameInRoster } from "../roster/roster";

interface Props {
  person: RegularView;
  others: RegularView[];
  /** After a merge, the sheet goes on with the other name, where it can be undone. */
  onMerged(id: string): void;
  onClose(): void;
}

/** Renames and merges one of a host's people. Neither asks first, as both can be taken back here. */
export function PersonSheet({ person, others, onMerged, onClose }: Props): ReactNode {
  const t = useTranslations("history.names");
  const refusalText = useRefusalText();
  const request = useRequest();
  const { id, name, formerName, merged = [] } = person;
  const [typed, setTyped] = useState(name);
  const [chosen, choose] = useState("");
  const namesake = others.find((other) => nameKey(other.name) === nameKey(typed));
  const into = namesake ?? others.find((other) => other.id === chosen);

  const rename = (to: string): Promise<void> =>
    request.run(
      () => rpc.regulars.rename.mutate({ id, name: to }),
      (renamed) => {
        setTyped(renamed.name);
        renameInRoster(name, renamed.name);
      },
    );
  const merge = (other: RegularView): Promise<void> =>
    request.run(
      () => rpc.regulars.merge.mutate({ id, into: other.id }),
      () => {
        renameInRoster(name, other.name);
        onMerged(other.id);
      },
    );
  return (
    <Sheet title={name} onClose={onClose} notice={<Notice>{refusalText(request.refusal)}</Notice>}>
      <LineForm
        label={t("name")}
        action={t("rename")}
        value={typed}
        onChange={setTyped}
        onSubmit={() => rename(typed)}
      />
      <Notice tone="hint">{namesake && t("namesake", { name: namesake.name })}</Notice>
      {formerName && (
        <Button icon="undo" onClick={() => rename(formerName)}>
          {t("renameBack", { name: formerName })}
        </Button>
      )}
      {merged.map((part) => (
        <div
          key={part.id}
          className="flex items-center justify-between gap-2 rounded-xl bg-raised py-1 pr-1 pl-3"
        >
          {t("merged", { name: part.name })}
          <Button
            icon="undo"
            className="shrink-0"
            onClick={() => request.run(() => rpc.regulars.unmerge.mutate({ id: part.id }))}
          >
            {t("unmerge")}
          </Button>
        </div>
      ))}
      {others.length > 0 && (
        <Select
          label={t("sameAs")}
          value={into?.id ?? ""}
          options={[
            { value: "", label: t("choose") },
            ...others.map((other) => ({ value: other.id, label: other.name })),
          ]}
          onChange={(other) => {
            choose(other);
            setTyped(name);
          }}
        />
      )}
      {into && (
        <Button look="main" icon="merge" onClick={() => merge(into)}>
          {t("merge", { name: into.name })}
        </Button>
      )}
      {request.pending && <TaskProgress />}
      <LinkButton href={`/history/statistics?person=${id}`} icon="chart">
        {t("statistics")}
      </LinkButton>
    </Sheet>
  );
}
