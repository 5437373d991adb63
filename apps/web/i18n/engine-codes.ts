import type { TableRefusal } from "@nightkeeper/engine/core";
import type { Messages } from "next-intl";

/** The type check fails where this is given a code that the messages lack. */
export type Translated<Namespace extends keyof Messages, Code extends keyof Messages[Namespace]> = Code;

export type SharedCode = Translated<"refusals", TableRefusal>;
