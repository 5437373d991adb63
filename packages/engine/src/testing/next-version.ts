import { restore } from "../core";

/** A module's rules as a later release might have them: one version on, and unable to read a state that was not upgraded. */
export function nextVersionOf(rules) {
  const strict =
    (method) =>
    (state, ...rest) => {
      if (!state.upgraded) throw new Error(`${method} was given a state of the old version`);
      return rules[method](state, ...rest);
    };
  return {
    ...rules,
    ...Object.fromEntries(["seats", "prompts", "step", "view", "result"].map((name) => [name, strict(name)])),
    version: rules.version + 1,
    copy: undefined,
    setup: (...opening) => ({ ...rules.setup(...opening), upgraded: true }),
    upgrade(snapshot, from) {
      if (snapshot.upgraded) throw new Error("A state was upgraded twice");
      return { ...restore(rules, snapshot, from), upgraded: true };
    },
  };
}
