export { dice } from "./dice";
export { KITS, someLegalMove } from "./kits";
export { nextVersionOf } from "./next-version";
