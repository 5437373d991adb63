import type { Seat } from "@nightkeeper/engine/core";
import type { Script } from "@nightkeeper/engine/narrator";
import { type ReactNode, useEffect } from "react";
import { useNarration } from "@/features/narrator/useNarration";
import { useRefusalText } from "@/i18n/useRefusalText";
import { ActionBar } from "@/ui/ActionBar";
import { announce } from "@/ui/announcer";
import { Button } from "@/ui/Button";
import { SeatMark } from "@/ui/SeatMark";
import { NIGHT_COLOURS } from "../night-colours";
import type { TableProps } from "./table";

interface Props extends TableProps {
  headline: string;
  /** Who should be holding the device. */
  seat?: Seat;
  /** Without `onPress`, the label says what is still missing. */
  main: { label: string; onPress: (() => unknown) | false };
  /** Goes above the main button. */
  buttons?: ReactNode;
  children?: ReactNode;
}

/** A screen that one player at a time holds, in the dark. */
export function DarkStep({ companion, headline, seat, main, buttons, children }: Props): ReactNode {
  const refusalText = useRefusalText();
  useEffect(() => announce(headline), [headline]);
  return (
    <main
      data-night
      className={`mx-auto flex w-full max-w-xl grow flex-col gap-2 select-none wide:max-w-3xl ${NIGHT_COLOURS}`}
    >
      <h1 className="flex min-h-16 items-center justify-center gap-3 text-2xl wide:text-4xl">
        {seat !== undefined && <SeatMark seat={seat} className="size-14 brightness-60" />}
        <span className={`min-w-0 ${seat === undefined ? "text-center" : ""}`}>{headline}</span>
      </h1>
      {children}
      <ActionBar className="gap-1.5! bg-black bg-none! pt-1!">
        <p role="alert" className="text-center empty:hidden">
          {refusalText(companion.refusal)}
        </p>
        {buttons}
        <Button
          data-main
          aria-disabled={!main.onPress}
          onClick={main.onPress || undefined}
          className="min-h-14! border-[#3a342c]! bg-black! text-lg"
        >
          {main.label}
        </Button>
      </ActionBar>
    </main>
  );
}

/** Says a script, and shows nothing. */
export function Voiced({ script }: { script: Script }): ReactNode {
  return (
    <p data-caption className="sr-only">
      {useNarration(script).text}
    </p>
  );
}
