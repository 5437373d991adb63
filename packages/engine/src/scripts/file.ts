import { z } from "zod";
import { type Refusal, refuse } from "../core";
import {
  ACTIONS,
  COMPARISONS,
  checkScriptSize,
  type GameScript,
  LANGUAGES,
  SCRIPT_LIMITS as MOST,
  PARTS,
  SCRIPT_HEAD,
  WARNING_SECONDS,
} from "./format";

// Apart from the rest, so that zod reaches a browser only when it opens a file.

const id = z.string().regex(/^[a-z][\w-]{0,31}$/i);
const ids = z.array(id).max(MOST.roles);
const upTo = (max: number): z.ZodInt => z.int().min(0).max(max);
const players = z.int().min(1).max(MOST.players);
const copies = upTo(MOST.players + MOST.spare);
const words = (max: number) =>
  z.object({ en: z.string().max(max).optional(), ko: z.string().max(max).optional() });
const [name, line] = [words(MOST.name), words(MOST.line)];
const no = z.boolean().default(false);

const compared = { is: z.enum(COMPARISONS), number: copies };
const condition = z.discriminatedUnion("if", [
  z.object({ if: z.enum(["all", "any", "none"]), roles: ids }),
  z.object({ if: z.literal("count"), role: id, ...compared }),
  z.object({ if: z.literal("players"), ...compared }),
  z.object({ if: z.enum(["firstNight", "laterNights"]) }),
  z.object({ if: z.literal("option"), option: id, on: z.boolean() }),
]);

const role = z.object({
  ...{ id, name, side: id, spoken: name.default({}), spokenMany: name.default({}), about: line.default({}) },
  ...{ picture: id.default("villager"), min: copies.default(0), max: copies.default(1) },
  ...{ fills: no, needs: ids.default([]), inPairs: no },
});

const step = z.object({
  ...{ id, line, short: line.default({}), roles: ids.default([]), listed: ids.default([]) },
  part: z.enum(PARTS).default("night"),
  action: z.enum(ACTIONS).default("say"),
  wait: z.number().min(0).max(MOST.waitSeconds).default(1),
  when: z.array(condition).max(MOST.conditions).default([]),
});

const lineUp = z.object({
  players,
  deck: z.record(id, copies),
  quests: z
    .array(z.object({ size: players, fails: players }))
    .max(MOST.quests)
    .default([]),
});

const fields = z.object({
  format: z.literal(SCRIPT_HEAD.format),
  version: z.literal(SCRIPT_HEAD.version),
  languages: z.array(z.enum(LANGUAGES)).min(1).max(LANGUAGES.length),
  name,
  players: z.object({ min: players, max: players }).refine(({ min, max }) => min <= max),
  ...{ spare: upTo(MOST.spare).default(0), fixedSides: no, swapsCards: no, moreNights: no },
  day: z
    .object({
      seconds: upTo(MOST.daySeconds),
      warnings: z.array(z.literal(WARNING_SECONDS)).max(WARNING_SECONDS.length),
    })
    .default({ seconds: 0, warnings: [] }),
  sides: z.array(z.object({ id, name })).min(1).max(MOST.sides),
  roles: z.array(role.refine(({ min, max }) => min <= max)).max(MOST.roles),
  lineUps: z.array(lineUp).max(MOST.players).default([]),
  options: z
    .array(z.object({ id, name, on: no }))
    .max(MOST.options)
    .default([]),
  steps: z.array(step).max(MOST.steps),
}) satisfies z.ZodType<GameScript>;

/** The path of the first entry that repeats an id, or names something that the script lacks. */
function looseEnd(script: GameScript): [list: string, index: number] | undefined {
  const { sides, roles, options, steps, lineUps } = script;
  const has = (list: { id: string }[], ...wanted: string[]): boolean =>
    wanted.every((each) => list.filter((item) => item.id === each).length === 1);
  const sound = {
    sides: sides.map((side) => has(sides, side.id)),
    options: options.map((option) => has(options, option.id)),
    roles: roles.map((each) => has(roles, each.id, ...each.needs) && has(sides, each.side)),
    lineUps: lineUps.map(
      (each) =>
        has(roles, ...Object.keys(each.deck)) &&
        lineUps.find((first) => first.players === each.players) === each,
    ),
    steps: steps.map(
      (each) =>
        has(steps, each.id) &&
        has(roles, ...each.roles, ...each.listed) &&
        each.when.every((one) =>
          "option" in one
            ? has(options, one.option)
            : has(roles, ...("roles" in one ? one.roles : "role" in one ? [one.role] : [])),
        ),
    ),
  };
  const [list, marks] = Object.entries(sound).find(([, each]) => each.includes(false)) ?? [];
  return list && marks ? [list, marks.indexOf(false)] : undefined;
}

const DAMAGED = new Map([
  ["roles", "scriptRoleDamaged"],
  ["steps", "scriptStepDamaged"],
  ["lineUps", "scriptLineUpDamaged"],
]);

function damagedAt([list, index]: PropertyKey[]): Refusal {
  const code = DAMAGED.get(String(list));
  return code && typeof index === "number" ? refuse(code, { number: index + 1 }) : refuse("scriptDamaged");
}

const head = z.object({ format: z.string(), version: z.number().optional().catch(undefined) });

/** Checks a script from anywhere. Fields that we do not know are dropped. */
export function readScript(json: unknown): GameScript | Refusal {
  const { format, version = 0 } = head.safeParse(json).data ?? {};
  if (format !== SCRIPT_HEAD.format)
    return refuse(format === "nightkeeper-history" ? "scriptIsHistory" : "notAScript");
  if (version > SCRIPT_HEAD.version) return refuse("scriptTooNew");
  const { data, error } = fields.safeParse(json);
  if (!data) {
    const [issue] = error.issues;
    const isLongList = issue?.code === "too_big" && issue.origin === "array" && issue.path.length === 1;
    return isLongList
      ? refuse("scriptTooMany", { roles: MOST.roles, steps: MOST.steps })
      : damagedAt(issue?.path ?? []);
  }
  const loose = looseEnd(data);
  if (loose) return damagedAt(loose);
  return checkScriptSize(data) ?? data;
}

export function readScriptFile(text: string): GameScript | Refusal {
  if (text.trim() === "") return refuse("scriptEmpty");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return refuse(text.includes(SCRIPT_HEAD.format) ? "scriptCutOff" : "notAScript");
  }
  return readScript(json);
}
