import type { GameId, SeatDetails } from "./catalogue";
import type { DigitalDefinition, GameTypes, ModuleDefinition } from "./core";
import { byKey, type Definition, type Merged } from "./definition-types";
import { DEFINITIONS } from "./games";

export type { GameId };

type Modules = Merged<Definition["companions"]> & Merged<Definition["digital"]>;

export type CompanionId = keyof Merged<Definition["companions"]>;
export type DigitalId = keyof Merged<Definition["digital"]>;
export type ModuleId = CompanionId | DigitalId;

/** Each module's options, state, moves, events and views. */
export type ModuleTypes = {
  [Id in ModuleId]: Modules[Id] extends ModuleDefinition<infer T extends GameTypes & { options: object }>
    ? T
    : never;
};

/** Without a type argument it is any module, whose state is opaque to the code that stores it. */
export interface RuleModule<T extends GameTypes = GameTypes> extends ModuleDefinition<T, SeatDetails> {
  game: GameId;
}

export interface DigitalModule<T extends GameTypes = GameTypes> extends DigitalDefinition<T, SeatDetails> {
  game: GameId;
}

const modulesOf = (kind: "companions" | "digital"): [string, unknown][] =>
  DEFINITIONS.flatMap((definition) =>
    Object.entries(definition[kind]).map(([id, module]): [string, unknown] => [
      id,
      { ...module, game: definition.id },
    ]),
  );

const [companions, digital] = [modulesOf("companions"), modulesOf("digital")];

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
