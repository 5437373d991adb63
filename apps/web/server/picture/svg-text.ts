const FONTS = { text: "Pretendard", title: "Gowun Batang" } as const;

interface Style {
  size: number;
  /** It is made up to a third smaller to fit this, and then cut short. */
  width: number;
  fill: string;
  anchor?: "start" | "middle" | "end";
  font?: keyof typeof FONTS;
}

/** In ems, and on the generous side, as nothing here can measure a font. */
function advanceOf(letter: string): number {
  if (/[ .,:;'!|il()·]/.test(letter)) return 0.31;
  if (/[a-ln-vx-z\d]/.test(letter)) return 0.6;
  return /[A-LN-VX-Z]/.test(letter) ? 0.73 : 1;
}

const emsOf = (letters: string[]): number => letters.reduce((ems, letter) => ems + advanceOf(letter), 0);

/** The fonts have no emoji or Hanja. A sign stands for them where a gap would lose a name. */
const drawable = (words: string): string =>
  words
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}\p{Cc}]/gu, "")
    .replace(/[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]+/gu, "★")
    .replace(/\p{Script=Han}/gu, "○")
    .trim();

/** The title font has only Latin letters and Hangul. */
const TITLE_LETTERS = /^[ -~·…가-힣]*$/;

export function text(
  words: string,
  x: number,
  y: number,
  { size, width, fill, anchor = "middle", font = "text" }: Style,
): string {
  const letters = [...drawable(words)].slice(0, 300);
  const fitted = Math.max((size * 2) / 3, Math.min(size, width / emsOf(letters)));
  if (emsOf(letters) * fitted > width + 1) {
    while (letters.length > 0 && (emsOf(letters) + 1) * fitted > width) letters.pop();
    letters.push("…");
  }
  const family = FONTS[TITLE_LETTERS.test(letters.join("")) ? font : "text"];
  const escaped = letters.join("").replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return `<text x="${x}" y="${y}" font-family="${family}" font-weight="700" font-size="${fitted}" fill="${fill}" text-anchor="${anchor}">${escaped}</text>`;
}
