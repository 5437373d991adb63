import { type Action, newRole, newStep, type Role, type Step, type Words } from "../format";

// Shorthand for writing the built-in scripts.

export type Both = [en: string, ko: string];
export const both = ([en, ko]: Both): Words => ({ en, ko });

export const role = (
  id: string,
  side: string,
  picture: string,
  name: Both,
  about: Both,
  more: Partial<Role> = {},
): Role => ({
  ...newRole(id, side),
  ...{ picture, name: both(name), about: both(about), ...more },
});

export const step = (
  action: Action,
  roles: string[],
  wait: number,
  line: Both,
  short?: Both,
  more: Partial<Step> = {},
): Step => ({
  ...newStep(""),
  ...{ action, roles, wait, line: both(line), short: short ? both(short) : {}, ...more },
});

export const numbered = (steps: Step[]): Step[] =>
  steps.map((each, index) => ({ ...each, id: `step${index + 1}` }));
