import { isScored, PLAY_LIMITS, type WonBy } from "@nightkeeper/engine/logged";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useDeviceTimeZone } from "@/device/time-zone";
import { Disclosure } from "@/ui/Disclosure";
import { Field } from "@/ui/Field";
import { Toggle } from "@/ui/Toggle";
import { WonByChoice } from "./GamePicker";
import type { Extras } from "./PlayerRows";
import { type PlayDraft, wallClock } from "./play-draft";

interface Props {
  draft: PlayDraft;
  extras: Extras;
  onChange(change: Partial<PlayDraft>): void;
  onWonBy(wonBy: WonBy): void;
  onExtras(change: Partial<Extras>): void;
}

/** All that a play can have and seldom needs. */
export function PlayDetails({ draft, extras, onChange, onWonBy, onExtras }: Props): ReactNode {
  const t = useTranslations("plays.details");
  const [opened] = useState(Date.now);
  const zone = useDeviceTimeZone();
  const { wonBy, ended } = draft;
  const scored = isScored(wonBy);
  const when = draft.when ?? (zone ? wallClock(ended?.at ?? opened, ended?.timeZone ?? zone) : "");
  return (
    <Disclosure icon="more" title={t("title")}>
      <WonByChoice value={wonBy} onChange={onWonBy} />
      {(scored || wonBy === "none") && (
        <Toggle
          label={t(scored ? "winnerByHand" : "places")}
          checked={extras.byHand}
          onChange={(byHand) => onExtras({ byHand })}
        />
      )}
      {(scored || draft.undecided) && (
        <Toggle
          label={t("undecided")}
          checked={draft.undecided === true}
          onChange={(undecided) => onChange({ undecided })}
        />
      )}
      {!scored && (
        <Toggle label={t("scores")} checked={extras.scores} onChange={(scores) => onExtras({ scores })} />
      )}
      <Toggle label={t("roles")} checked={extras.roles} onChange={(roles) => onExtras({ roles })} />
      <Field
        type="datetime-local"
        label={t("when")}
        value={when}
        onChange={(text) => onChange({ when: text })}
      />
      <div className="grid grid-cols-[1fr_7rem] gap-2">
        <Field
          label={t("location")}
          maxLength={PLAY_LIMITS.label}
          value={draft.location}
          onChange={(location) => onChange({ location })}
        />
        <Field
          label={t("minutes")}
          inputMode="numeric"
          value={draft.minutes}
          onChange={(minutes) => onChange({ minutes })}
        />
      </div>
      <Field
        label={t("variant")}
        maxLength={PLAY_LIMITS.label}
        value={draft.variant}
        onChange={(variant) => onChange({ variant })}
      />
      <label className="flex flex-col gap-1.5 text-muted">
        {t("note")}
        <textarea
          rows={3}
          className="field py-2 text-parchment"
          value={draft.note}
          onChange={({ target }) => onChange({ note: target.value })}
        />
      </label>
      <Toggle label={t("ignored")} checked={draft.ignored} onChange={(ignored) => onChange({ ignored })} />
    </Disclosure>
  );
}
