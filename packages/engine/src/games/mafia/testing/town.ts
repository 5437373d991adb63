import { isRefusal, range } from "../../../core";
import { seedOf } from "../../../testing/seeds";
import { mafia } from "../digital/rules";
import { USUAL_TOWN } from "../line-up";

const ROLE_BY_LETTER = { M: "mafia", P: "police", D: "doctor", c: "citizen" };

/** Roles are written a letter to a seat, as in "MPDcc". */
export function townOf(letters: string, more = {}) {
  const roles = [...letters].map((letter) => ROLE_BY_LETTER[letter]);
  const count = (role) => roles.filter((each) => each === role).length;
  return {
    roles,
    options: {
      ...USUAL_TOWN,
      mafia: count("mafia"),
      police: count("police"),
      doctors: count("doctor"),
      ...more,
    },
  };
}

/** A game on phones with the roles fixed, at its first night. */
export class Phones {
  state;

  constructor(letters: string, more = {}, seed = 1) {
    const { roles, options } = townOf(letters, { nightSeconds: 25, ...more });
    this.state = { ...mafia.setup(options, roles.length, seedOf(seed)), roles };
    this.tick();
  }

  view(viewer = "screen") {
    return mafia.view(this.state, viewer);
  }

  /** Gives the refusal's code, if there is one. */
  try(actor, move) {
    const outcome = mafia.step(this.state, actor, move);
    return isRefusal(outcome) ? outcome.refused : undefined;
  }

  play(actor, move) {
    const refused = this.try(actor, move);
    if (refused) throw new Error(`${JSON.stringify(move)} by ${actor} was refused: ${refused}`);
  }

  tick() {
    this.play("clock", { type: "next" });
  }

  /** Picks are by seat. It ends in the morning. */
  night(picks = {}) {
    for (const [seat, target] of Object.entries(picks)) this.play(Number(seat), { type: "pick", target });
    while (["night", "dawn"].includes(this.state.step)) this.tick();
    return this;
  }

  #everyone(moveOf) {
    for (const { actor, optional } of mafia.prompts(this.state))
      if (!optional) this.play(actor, moveOf(actor));
  }

  /** Votes and verdicts are by seat, and the rest abstain. It ends in the next night. */
  day(votes = {}, verdicts = {}) {
    this.#everyone(() => ({ type: "next" }));
    this.#everyone((seat) => ({ type: "vote", suspect: votes[seat] ?? null }));
    if (this.state.step === "defence") {
      this.#everyone(() => ({ type: "next" }));
      this.#everyone((seat) => ({ type: "judge", execute: verdicts[seat] ?? null }));
    }
    if (this.state.step === "dusk") this.tick();
    return this;
  }

  execute(accused: number) {
    const voter = this.view().living.find((seat) => seat !== accused);
    return this.day({ [voter]: accused }, { [voter]: true });
  }

  get dead() {
    const { seats, living } = this.view();
    return range(seats).filter((seat) => !living.includes(seat));
  }
}

export const atSecondNight = (letters: string, more = {}, seed = 1) =>
  new Phones(letters, more, seed).night().day();
