/** In Latin letters. Hangul and emoji are about twice as wide. */
export const widthOf = (text: string): number => text.replace(/[^ -ɏ]/gu, "..").length;
