"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { DeadEnd } from "@/ui/DeadEnd";
import { Loading } from "@/ui/Loading";
import { enter } from "../account/session";

/** The key is in the fragment, which browsers send to no server and no log. */
export function HostLink(): ReactNode {
  const t = useTranslations();
  const [problem, setProblem] = useState<"home.host.wrong" | "common.unreachable">();
  useEffect(() => {
    const follow = (): void =>
      void enter("host-link", { key: location.hash.slice(1) }).then(
        (refusal) => (refusal ? setProblem("home.host.wrong") : location.replace("/")),
        () => setProblem("common.unreachable"),
      );
    follow();
    // Pasting the whole link over a cut-off one changes only the fragment, and loads no page.
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return problem ? <DeadEnd icon="door" title={t("home.host.title")} text={t(problem)} /> : <Loading />;
}
