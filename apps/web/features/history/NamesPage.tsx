"use client";

import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { queries, rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Button, IconButton } from "@/ui/Button";
import { RequestForm } from "@/ui/RequestForm";
import { Sheet } from "@/ui/Sheet";
import { Empty, Waiting } from "@/ui/Waiting";
import { LinkName } from "../companion/LinkName";
import { HistoryFrame } from "./HistoryFrame";
import { PersonSheet } from "./PersonSheet";
import { useSearch } from "./useSearch";

/** The names typed at one's own tables, and the names at any table that are linked to oneself. */
export function NamesPage(): ReactNode {
  const t = useTranslations("history.names");
  const [unlinking, setUnlinking] = useState<{ id: string; name: string }>();
  const request = useRequest();
  const list = useQuery(queries.regulars.list.queryOptions());
  const [linking, setLinking] = useState<string>();
  const close = (): void => {
    setLinking(undefined);
    void list.refetch();
  };
  const { hosted = [], mine = [] } = list.data ?? {};
  const [found, searchBox] = useSearch(hosted);
  const [editing, edit] = useState<string>();
  const person = hosted.find(({ id }) => id === editing);
  const elsewhere = mine.filter(({ id }) => !hosted.some((each) => each.id === id));
  return (
    <HistoryFrame tab="names">
      <p className="text-muted">{t("lead")}</p>
      {!list.data && <Waiting query={list} />}
      {list.data && hosted.length + mine.length === 0 && <Empty icon="people">{t("none")}</Empty>}
      {searchBox}
      {(
        [
          ["mine", elsewhere],
          ["hosted", found],
        ] as const
      ).map(
        ([group, regulars]) =>
          regulars.length > 0 && (
            <section key={group} className="flex flex-col gap-2">
              <h2 className="text-2xl">{t(group)}</h2>
              <ul className="grid gap-2 md:grid-cols-2">
                {regulars.map(({ id, name, matches, host, linked }) => (
                  <li key={id} className="panel flex items-center gap-1 p-3">
                    <span className="min-w-0 grow leading-snug">
                      <b className="block">{name}</b>
                      <span className="text-sm text-muted">
                        {[
                          t("matches", { count: matches }),
                          group === "mine" ? host && t("host", { host }) : linked && t(linked),
                        ]
                          .filter(Boolean)
                          .join(" · ")}
                      </span>
                    </span>
                    {group === "hosted" && (
                      <IconButton icon="edit" label={t("edit", { name })} onClick={() => edit(id)} />
                    )}
                    {linked ? (
                      <Button className="shrink-0" onClick={() => setUnlinking({ id, name })}>
                        {t("unlink")}
                      </Button>
                    ) : (
                      <Button icon="link" className="shrink-0" onClick={() => setLinking(name)}>
                        {t("link")}
                      </Button>
                    )}
                  </li>
                ))}
              </ul>
            </section>
          ),
      )}
      {person && (
        <PersonSheet
          key={person.id}
          person={person}
          others={hosted.filter((other) => other !== person)}
          onMerged={edit}
          onClose={() => edit(undefined)}
        />
      )}
      {linking && (
        <Sheet title={linking} onClose={close}>
          <LinkName name={linking} />
        </Sheet>
      )}
      {unlinking && (
        <Sheet title={unlinking.name} onClose={() => setUnlinking(undefined)}>
          <RequestForm
            request={request}
            action={t("unlink")}
            onSubmit={() =>
              request.run(
                () => rpc.regulars.unlink.mutate({ id: unlinking.id }),
                () => setUnlinking(undefined),
              )
            }
          >
            <p>{t("unlinkText")}</p>
          </RequestForm>
        </Sheet>
      )}
    </HistoryFrame>
  );
}
