"use client";

import type { PlayInput } from "@nightkeeper/api";
import { isRefusal, type Refusal } from "@nightkeeper/engine/core";
import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useQueryParam } from "@/device/useQueryParam";
import { newId } from "@/network/ids";
import { isMissing, queries, queryClient, rpc } from "@/network/rpc";
import { usePreference } from "@/storage/preference";
import { useDraft } from "@/storage/useDraft";
import { Page } from "@/ui/Page";
import { Resumed } from "@/ui/Resumed";
import { Empty, Waiting } from "@/ui/Waiting";
import { useGameText } from "../catalogue/useGameText";
import { useRoster } from "../roster/roster";
import { known } from "./known";
import { PlayForm } from "./PlayForm";
import { blankDraft, draftOfInput, draftOfMatch, type PlayDraft, withTeams } from "./play-draft";
import { UnsentPlays } from "./UnsentPlays";
import { useUnsentPlays } from "./unsent";
import { useSavePlay } from "./useSavePlay";

/** Logs a new play, or edits the one that `?edit=` names. */
export function LogPage(): ReactNode {
  const t = useTranslations("common.titles");
  const edited = useQueryParam("edit");
  return (
    <Page narrow title={t(edited ? "editPlay" : "log")}>
      {edited ? <EditPlay id={edited} /> : <NewPlay />}
    </Page>
  );
}

interface DraftProps {
  name: string;
  untouched: PlayDraft;
  onSave(play: PlayInput, done: () => void): Promise<Refusal | null>;
}

/** What is typed survives a reload, and a form that opens on it says so. */
function KeptForm({ name, untouched, onSave }: DraftProps): ReactNode {
  const t = useTranslations("plays");
  const [draft, keep, discard] = useDraft(`play.${name}`, untouched);
  const [touched, setTouched] = useState(false);
  const [dismissed, dismiss] = useState(false);
  const [wasResumed, setWasResumed] = useState(false);
  const resumed = !dismissed && (touched ? wasResumed : draft !== untouched);
  const startAgain = (): void => {
    discard();
    dismiss(true);
  };
  const change = (changed: PlayDraft): void => {
    setWasResumed(resumed);
    setTouched(true);
    // An old draft may have been stored with its answer lost. Made into another game, it must not replace that play.
    keep(changed.game ? changed : { ...changed, id: untouched.id });
  };
  return (
    <>
      {resumed && <Resumed text={t("resumed")} action={t("startAgain")} onDiscard={startAgain} />}
      <PlayForm draft={draft} onChange={change} onSave={(play) => onSave(play, startAgain)} />
    </>
  );
}

function NewPlay(): ReactNode {
  const { here } = useRoster();
  const { save, leaving } = useSavePlay();
  const [id, setId] = useState(newId);
  const [wanted, mended] = [useQueryParam("game"), useQueryParam("unsent")];
  const { games, teams } = usePreference(known);
  const unsent = useUnsentPlays().find(({ play, refusal }) => refusal && play.id === mended);
  const game = games.find((each) => each.id === wanted);
  const blank = blankDraft(id, here);
  const fresh = game
    ? {
        ...blank,
        game,
        wonBy: game.wonBy,
        rows: game.wonBy === "teams" ? withTeams(blank.rows, teams) : blank.rows,
      }
    : blank;
  if (leaving) return <Waiting query={{ isError: false, refetch() {} }} />;
  return (
    <>
      {!unsent && <UnsentPlays />}
      <KeptForm
        key={unsent?.play.id ?? id}
        name={unsent?.play.id ?? (game ? `of.${wanted}` : "new")}
        untouched={unsent ? draftOfInput(unsent.play) : fresh}
        onSave={(play, done) =>
          save(play, () => {
            done();
            setId(newId());
          })
        }
      />
    </>
  );
}

function EditPlay({ id }: { id: string }): ReactNode {
  const t = useTranslations("plays");
  const router = useRouter();
  const { ours, titleOf } = useGameText();
  const query = useQuery(queries.history.match.queryOptions({ id }));
  const match = query.data;
  if (isMissing(query.error) || (match && !(match.owned && match.log)))
    return <Empty icon="door">{t("notYours")}</Empty>;
  if (!match?.log) return <Waiting query={query} />;
  const game = { name: titleOf(match), wonBy: match.log.wonBy, ours: ours(match.game) ?? undefined };
  const save = async (play: PlayInput, done: () => void): Promise<Refusal | null> => {
    const outcome = await rpc.plays.edit.mutate(play);
    if (isRefusal(outcome)) return outcome;
    await queryClient.invalidateQueries(queries.history.match.pathFilter());
    done();
    router.replace(`/history/${id}`);
    return null;
  };
  return <KeptForm name={id} untouched={draftOfMatch(match, game)} onSave={save} />;
}
