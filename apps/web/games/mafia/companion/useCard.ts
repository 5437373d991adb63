import type { Seat } from "@nightkeeper/engine/core";
import { calledAs, holderNumber } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { CardProps } from "../secrets/RoleCard";
import type { TableProps } from "./table";

/** One seat's card, from the table that this device keeps. Null for a seat that nobody has. */
export function useCard(
  { rules, state, nameOf }: TableProps["companion"],
  seat: Seat,
): Omit<CardProps, "side"> | null {
  const t = useTranslations("mafiaCompanion.called");
  const view = rules.view(state, seat);
  const { own, options, lineUp } = view;
  if (!own) return null;
  const { role } = own;
  const oneOfTwo =
    options.device === "middle" && (role === "doctor" || role === "police") && lineUp[role] > 1;
  return {
    view,
    own,
    nameOf,
    called: oneOfTwo ? t(calledAs(lineUp, role, holderNumber(state.present, seat))) : undefined,
  };
}
