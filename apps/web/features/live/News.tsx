import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { IconButton } from "@/ui/Button";
import { Prompted } from "./Prompted";

const SHOWS_ON_SCREEN_MS = 20_000;

interface Props {
  /** It shows again when this changes. */
  about: string;
  text: string;
  /** Nobody taps a shared screen, so there it goes by itself. */
  screen: boolean;
  children?: ReactNode;
}

/** A notice that may stay true for the rest of the match, and so can be put away. */
export function News({ about, text, screen, children }: Props): ReactNode {
  const t = useTranslations("live.notices");
  const [putAway, setPutAway] = useState<string>();
  useEffect(() => {
    if (!screen) return;
    const timer = setTimeout(() => setPutAway(about), SHOWS_ON_SCREEN_MS);
    return () => clearTimeout(timer);
  }, [screen, about]);
  if (putAway === about) return null;
  return (
    <Prompted text={text}>
      {!screen && children}
      {!screen && <IconButton icon="close" label={t("hide")} onClick={() => setPutAway(about)} />}
    </Prompted>
  );
}
