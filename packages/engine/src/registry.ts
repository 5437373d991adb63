import type { CatalogueEntry, DigitalDefinition, GameTypes, ModuleDefinition } from "./core";
import { DEFINITIONS } from "./games";

type Definition = (typeof DEFINITIONS)[number];

/** `A | B` becomes `A & B`. */
type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

type Modules = Merged<Definition["companions"]> & Merged<Definition["digital"]>;

export type GameId = Definition["id"];
export type CompanionId = keyof Merged<Definition["companions"]>;
export type DigitalId = keyof Merged<Definition["digital"]>;
export type ModuleId = CompanionId | DigitalId;

/** Each module's options, state, moves, events and views. */
export type ModuleTypes = {
  [Id in ModuleId]: Modules[Id] extends ModuleDefinition<infer T extends GameTypes> ? T : never;
};

/** What the history may keep of a seat: every field is one game's, and optional. */
export type SeatDetails = Merged<ReturnType<Definition["details"]["parse"]>>;

/** Without a type argument it is any module, whose state is opaque to the code that stores it. */
export interface RuleModule<T extends GameTypes = GameTypes> extends ModuleDefinition<T, SeatDetails> {
  game: GameId;
}

export interface DigitalModule<T extends GameTypes = GameTypes> extends DigitalDefinition<T, SeatDetails> {
  game: GameId;
}

/** The keys are those of the definitions, which `Object.fromEntries` forgets. */
const byKey = <Table>(entries: [string, unknown][]): Table => Object.fromEntries(entries) as Table;

const modulesOf = (kind: "companions" | "digital"): [string, unknown][] =>
  DEFINITIONS.flatMap((definition) =>
    Object.entries(definition[kind]).map(([id, module]): [string, unknown] => [
      id,
      { ...module, game: definition.id },
    ]),
  );

const [companions, digital] = [modulesOf("companions"), modulesOf("digital")];

export const GAME_IDS: GameId[] = DEFINITIONS.map(({ id }) => id);

/** The games without their rules. */
export const CATALOGUE: Record<GameId, CatalogueEntry<GameId, SeatDetails>> = byKey(
  DEFINITIONS.map(({ companions: _, digital: __, ...entry }) => [entry.id, entry]),
);

type TypedModules = { [Id in CompanionId]: RuleModule<ModuleTypes[Id]> } & {
  [Id in DigitalId]: DigitalModule<ModuleTypes[Id]>;
};

const TYPED: TypedModules = byKey([...companions, ...digital]);

/** One module, with its own types. */
export const moduleNamed = <Id extends ModuleId>(id: Id): TypedModules[Id] => TYPED[id];

// For code that runs whichever module a stored table names.
export const COMPANIONS: Record<CompanionId, RuleModule> = byKey(companions);
export const DIGITAL: Record<DigitalId, DigitalModule> = byKey(digital);
export const MODULES: Record<ModuleId, RuleModule> = TYPED;

export const isCompanionId = (id: string): id is CompanionId => Object.hasOwn(COMPANIONS, id);
export const isDigitalId = (id: string): id is DigitalId => Object.hasOwn(DIGITAL, id);

export const COMPANION_IDS: CompanionId[] = Object.keys(COMPANIONS).filter(isCompanionId);
export const DIGITAL_IDS: DigitalId[] = Object.keys(DIGITAL).filter(isDigitalId);
