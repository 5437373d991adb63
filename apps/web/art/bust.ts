import { BEARDS, DETAILS, EYES, HEADS, MOUTHS, NOSES, SHADING } from "./faces";
import { COATS, HAIR, HATS, type Worn } from "./wardrobe";
import { both, type Drawing, line, outlined, paper, repeat } from "./woodcut";

export interface Sitter {
  face: [keyof typeof HEADS, keyof typeof EYES, keyof typeof NOSES, keyof typeof MOUTHS];
  coat: keyof typeof COATS;
  hair?: keyof typeof HAIR;
  hat?: keyof typeof HATS;
  beard?: keyof typeof BEARDS;
  detail?: keyof typeof DETAILS;
}

const NECK = paper("M43 66v10q7 7 14 0v-10Z") + line(repeat([49, 76], [2.4, -0.6], 4, "l1.5-3"), 0.8);
const EARS = both(paper("M34 45q-6-2-4 5q1 5 5 5Z"));

/** A head and shoulders, on no background. */
export function bust({ face: [head, eyes, nose, mouth], coat, hair, hat, beard, detail }: Sitter): Drawing {
  const worn: Worn[] = [...(hair ? [HAIR[hair]] : []), ...(hat ? [HATS[hat]] : [])];
  const body = outlined(
    ...worn.toReversed().map(({ behind = "" }) => behind),
    NECK,
    COATS[coat],
    EARS,
    paper(HEADS[head]),
    SHADING,
    EYES[eyes],
    MOUTHS[mouth],
    beard ? BEARDS[beard] : "",
    NOSES[nose],
    ...worn.map(({ over }) => over),
    detail ? DETAILS[detail] : "",
  );
  return { width: 100, height: 100, body };
}
