import type { LoggedGame, Regular } from "@nightkeeper/db";
import { nameKey } from "@nightkeeper/engine/core";
import { LIMITS } from "../../plumbing/limits";
import { newKey } from "../../plumbing/secrets";
import { aliasesOf, Directory, type Named } from "../directory";
import { blankGame } from "../games/about";
import { formerBearer } from "../people/holders";
import { isOurGame } from "../record";
import type { FileGame, FilePerson, ReadFile } from "./read-file";

/** What an import changes in a history's names and games. */
export interface Additions {
  people: Regular[];
  games: LoggedGame[];
  /** Other apps' ids, for those that were there before. */
  aliases: { table: "regular" | "loggedGame"; id: string; alias: string }[];
  /** Names that were there before, and that the importer has said are theirs. */
  linked: string[];
}

/** Matches the people and games of files with those of a history, and makes the ones that it lacks. */
export class Matching {
  readonly additions: Additions = { people: [], games: [], aliases: [], linked: [] };
  readonly people: Directory<Regular>;
  readonly #games: Directory<LoggedGame>;

  constructor(
    private readonly ownerId: string,
    private readonly importId: string,
    people: Regular[],
    games: LoggedGame[],
  ) {
    this.people = new Directory(people);
    this.#games = new Directory(games);
  }

  #isOwn = (regular: Regular | undefined): boolean =>
    regular !== undefined && this.people.rootOf(regular).userId === this.ownerId;

  /** Who the importer most likely is: whoever they were last time, or else the file's owner. */
  guessOwner({ people, owner, sent }: ReadFile): string | null {
    const known = [...people].find(([, { alias }]) => alias && this.#isOwn(this.people.byAlias(alias)));
    const namesake = sent && [...people].find(([, { name }]) => this.#isOwn(this.people.named(name)));
    return (known || namesake || [owner])[0];
  }

  /** Gives each of a file's people their name here. Two of them never get the same, unless the host has merged the two. */
  peopleOf(file: ReadFile, me: string | null): (key: string) => Regular | null {
    const found = new Map<string, Regular | null>();
    for (const [key, { alias }] of file.people) {
      const known = alias ? this.people.byAlias(alias) : undefined;
      const isAnothers =
        known && key === me && ![null, this.ownerId].includes(this.people.rootOf(known).userId);
      if (known && !isAnothers) found.set(key, known);
    }
    const taken = new Set([...found.values()].map((each) => each && this.people.rootOf(each)));
    const match = (key: string, person: FilePerson): Regular | null => {
      const namesake = this.people.named(person.name) ?? formerBearer(this.people.all, person.name, 0);
      const own = key === me ? this.people.all.filter((each) => !each.mergedInto && this.#isOwn(each)) : [];
      const fits = (each: Regular): boolean => {
        const root = this.people.rootOf(each);
        if (taken.has(root)) return false;
        return key === me ? root.userId === null || this.#isOwn(root) : me === null || !this.#isOwn(root);
      };
      const known = [this.#isOwn(namesake) ? namesake : undefined, ...own, namesake].find(
        (each) => each && fits(each),
      );
      const regular = known ?? this.#addPerson(person.name);
      if (regular) taken.add(this.people.rootOf(regular));
      if (regular) this.#addAlias("regular", this.people, regular, person.alias);
      return regular;
    };
    const personAt = (key: string): Regular | null => {
      const person = file.people.get(key);
      if (!found.has(key)) found.set(key, person && !person.unnamed ? match(key, person) : null);
      return found.get(key) ?? null;
    };
    const own = me === null ? null : personAt(me);
    if (own && !this.#isOwn(own)) {
      const root = this.people.rootOf(own);
      root.userId = this.ownerId;
      if (root.importId !== this.importId) this.additions.linked.push(root.id);
    }
    return personAt;
  }

  /** Gives each of a file's games its id here. Null once the catalogue is full. */
  gamesOf(file: ReadFile): (key: string) => string | null {
    const found = new Map<string, string | null>();
    const titles = new Set([...file.games.values()].map(({ name }) => nameKey(name)));
    const match = (game: FileGame): LoggedGame | null => {
      const namesake = this.#games.named(game.name) ?? this.#games.byAlias(nameKey(game.name));
      const differs = namesake?.bggId && game.bggId && namesake.bggId !== game.bggId;
      const taken = [...found.values()];
      const known =
        (game.alias ? this.#games.byAlias(game.alias) : undefined) ??
        (differs ? undefined : namesake) ??
        // A game and its variant can share an id, so one that the file has under its own name is not taken.
        this.#games.all.find(
          (each) => each.bggId === game.bggId && !titles.has(each.nameKey) && !taken.includes(each.id),
        );
      const entry = known ?? this.#addGame(game);
      if (entry && !isOurGame(entry.id)) this.#addAlias("loggedGame", this.#games, entry, game.alias);
      return entry && this.#games.rootOf(entry);
    };
    return (key) => {
      const game = file.games.get(key);
      if (!game) return key;
      if (!found.has(key)) found.set(key, match(game)?.id ?? null);
      return found.get(key) ?? null;
    };
  }

  #addPerson(typed: string): Regular | null {
    if (this.people.size >= LIMITS.namesAPerson) return null;
    const name = this.people.freeName(typed);
    const regular = this.people.add({
      ...{
        id: newKey(),
        ownerId: this.ownerId,
        name,
        nameKey: nameKey(name),
        claimKey: newKey(),
        userId: null,
      },
      ...{ aliases: null, formerNames: null, mergedInto: null, broughtLink: null, importId: this.importId },
    });
    this.additions.people.push(regular);
    return regular;
  }

  #addGame({ name, wonBy, categories, ...figures }: FileGame): LoggedGame | null {
    if (this.#games.size >= LIMITS.gamesAPerson) return null;
    const [bggId, minPlayers, maxPlayers] = [
      figures.bggId ?? null,
      figures.minPlayers ?? null,
      figures.maxPlayers ?? null,
    ];
    const blank = blankGame(newKey(), this.ownerId, this.#games.freeName(name), wonBy);
    const game = this.#games.add({
      ...blank,
      bggId,
      minPlayers,
      maxPlayers,
      categories,
      importId: this.importId,
    });
    this.additions.games.push(game);
    return game;
  }

  #addAlias<Entry extends Named & { importId: string | null }>(
    table: "regular" | "loggedGame",
    directory: Directory<Entry>,
    entry: Entry,
    alias: string | undefined,
  ): void {
    if (!alias || aliasesOf(entry).includes(alias)) return;
    directory.add(Object.assign(entry, { aliases: [...aliasesOf(entry), alias] }));
    if (entry.importId !== this.importId) this.additions.aliases.push({ table, id: entry.id, alias });
  }
}
