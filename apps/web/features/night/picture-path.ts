/** Tall for a group chat, and wide for a link's preview. */
export const PICTURE_SIZES = {
  tall: { width: 1080, height: 1350 },
  wide: { width: 1200, height: 630 },
} as const;
export type PictureShape = keyof typeof PICTURE_SIZES;

/** One's own night by its date, a shared one by its key, or a shared match. */
export type PictureOf = { night: string } | { key: string } | { match: string; share: string };

export const picturePath = (of: PictureOf, lang: string, shape: PictureShape): string =>
  `/picture.png?${new URLSearchParams({ ...of, lang, shape })}`;
