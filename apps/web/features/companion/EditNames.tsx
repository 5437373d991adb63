import type { Refusal, Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type FormEvent, type ReactNode, useId, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { useDraft } from "@/storage/useDraft";
import { Button, IconButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { renameSeats } from "./moves";
import type { Companion } from "./useCompanion";

type Props = { companion: Pick<Companion, "record" | "rules" | "save"> };

/** A menu's button for mending the names at a table, running or finished. */
export function EditNamesButton({ companion, iconOnly }: Props & { iconOnly?: boolean }): ReactNode {
  const t = useTranslations("companion.names");
  const [open, setOpen] = useState(false);
  const edit = (): void => setOpen(true);
  return (
    <>
      {iconOnly ? (
        <IconButton icon="people" label={t("title")} onClick={edit} />
      ) : (
        <Button icon="edit" onClick={edit}>
          {t("title")}
        </Button>
      )}
      {open && <NamesSheet companion={companion} onClose={() => setOpen(false)} />}
    </>
  );
}

function NamesSheet({ companion: { record, rules, save }, onClose }: Props & { onClose(): void }): ReactNode {
  const t = useTranslations("companion.names");
  const refusalText = useRefusalText();
  const form = useId();
  const { table, names } = record;
  // By the name that it replaces, so that it never lands on whoever has that seat later.
  const [typed, setTyped, discard] = useDraft<[was: string, text: string][]>(`names.${table.id}`, []);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const edits = new Map(typed);

  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const edited = new Map(names.map((name, seat): [Seat, string] => [seat, edits.get(name) ?? name]));
    const refused = await save(renameSeats(table.id, rules, edited));
    setRefusal(refused);
    if (refused) return;
    discard();
    onClose();
  };
  return (
    <Sheet
      title={t("title")}
      onClose={onClose}
      footer={
        <>
          <Notice>{refusalText(refusal)}</Notice>
          <Button look="main" type="submit" form={form}>
            {t("save")}
          </Button>
        </>
      }
    >
      <p className="text-muted">{t("text")}</p>
      <form id={form} onSubmit={submit} className="flex flex-col gap-2">
        {names.map((name) => (
          <input
            key={name}
            aria-label={t("of", { name })}
            placeholder={name}
            autoComplete="off"
            autoCapitalize="words"
            value={edits.get(name) ?? name}
            onChange={({ target }) => {
              setTyped([...edits.set(name, target.value)]);
              setRefusal(null);
            }}
            className="field"
          />
        ))}
      </form>
    </Sheet>
  );
}
