import { useQuery } from "@tanstack/react-query";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { deviceTimeZone } from "@/device/time-zone";
import { queries, rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Button } from "@/ui/Button";
import { RequestForm } from "@/ui/RequestForm";
import { Sheet } from "@/ui/Sheet";

export function PastImports(): ReactNode {
  const t = useTranslations("history.transfer");
  const format = useFormatter();
  const request = useRequest();
  const imports = useQuery(queries.history.imports.queryOptions()).data ?? [];
  const [undoing, undo] = useState<(typeof imports)[number]>();
  if (imports.length === 0) return null;
  return (
    <section className="flex flex-col gap-1.5">
      <h3 className="font-semibold">{t("past")}</h3>
      {imports.map((each) => (
        <div
          key={each.id}
          className="flex items-center justify-between gap-2 rounded-xl bg-raised py-1 pr-1 pl-3 text-sm leading-snug"
        >
          <p>
            <b className="block">{each.apps.map((app) => t(`apps.${app}`)).join(", ")}</b>
            {format.dateTime(each.at, {
              dateStyle: "medium",
              timeStyle: "short",
              timeZone: deviceTimeZone(),
            })}{" "}
            · {t("plays", { count: each.added + each.updated })}
          </p>
          <Button icon="undo" className="shrink-0 px-3!" onClick={() => undo(each)}>
            {t("undo")}
          </Button>
        </div>
      ))}
      {undoing && (
        <Sheet title={t("undoTitle")} onClose={() => undo(undefined)}>
          <RequestForm
            request={request}
            action={t("undoAction")}
            onSubmit={() =>
              request.run(
                () => rpc.history.undoImport.mutate({ id: undoing.id }),
                () => undo(undefined),
              )
            }
          >
            <p>{t("undoText", { added: undoing.added, updated: undoing.updated })}</p>
          </RequestForm>
        </Sheet>
      )}
    </section>
  );
}
