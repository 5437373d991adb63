import { type Book, type Entry, keepsMoneyOnly, playerAt } from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/ui/Button";
import { VERB_ICONS, type Verb } from "./EntryForm";

// `Object.keys` forgets the type of the keys.
const ALL_VERBS = Object.keys(VERB_ICONS) as Verb[];
const MONEY_VERBS: Verb[] = ["bury", "build", "launder", "roomService", "correction"];

/** The whole entry, for a verb that has nothing more to ask. */
export function plainEntry(book: Book, verb: Verb, seat: Seat): Entry | null {
  if (verb === "bribe" || verb === "pass") return { type: verb, seat };
  return verb === "kill" && playerAt(book, seat).perks.killMany === 0
    ? { type: verb, seat, corpses: 1 }
    : null;
}

/** What can be entered for a player: every action, or only those that move money. */
export function VerbButtons({
  book,
  name,
  onVerb,
}: {
  book: Book;
  name: string;
  onVerb(verb: Verb): void;
}): ReactNode {
  const t = useTranslations("ledger");
  return (
    <fieldset
      aria-label={t("entriesFor", { name })}
      className={`grid min-w-0 ${keepsMoneyOnly(book) ? "grid-cols-5 gap-1 text-xs wide:text-base" : "grid-cols-4 gap-1.5 text-sm wide:text-lg"}`}
    >
      {(keepsMoneyOnly(book) ? MONEY_VERBS : ALL_VERBS).map((verb) => (
        <Button
          key={verb}
          icon={VERB_ICONS[verb]}
          onClick={() => onVerb(verb)}
          className="flex-col gap-0.5! px-0! py-1! whitespace-nowrap *:text-lg *:text-candle wide:*:text-2xl"
        >
          {t(`verbs.${verb}`)}
        </Button>
      ))}
    </fieldset>
  );
}
