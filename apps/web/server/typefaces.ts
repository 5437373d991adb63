import type { Locale } from "../i18n/locales";

/** A font as its author gave it out. All are under the SIL Open Font License. */
export interface Typeface {
  name: string;
  author: Record<Locale, string>;
  home: string;
  /** What our cuts are called. The licence forbids a changed font to bear a name that its author reserved. */
  cutName: string;
  /** These two are under the app's `node_modules`. */
  file: string;
  licence: string;
}

export const TYPEFACES = {
  // "Pretendard" is reserved.
  pretendard: {
    name: "Pretendard",
    author: { en: "Kil Hyung-jin", ko: "길형진" },
    home: "https://github.com/orioncactus/pretendard",
    cutName: "Nightkeeper Text",
    file: "pretendard/dist/public/variable/PretendardVariable.ttf",
    licence: "pretendard/dist/LICENSE.txt",
  },
  "gowun-batang": {
    name: "Gowun Batang",
    author: { en: "Yanghee Ryu", ko: "류양희" },
    home: "https://github.com/yangheeryu/Gowun-Batang",
    cutName: "Nightkeeper Title",
    file: "@fontsource/gowun-batang/files/gowun-batang-latin-700-normal.woff",
    licence: "@fontsource/gowun-batang/LICENSE",
  },
  // "IM FELL English Roman" is reserved, by the notice inside the font.
  "im-fell-english": {
    name: "IM Fell English",
    author: { en: "Igino Marini", ko: "Igino Marini" },
    home: "https://www.iginomarini.com",
    cutName: "Nightkeeper Title Latin",
    file: "@fontsource/im-fell-english/files/im-fell-english-latin-400-normal.woff",
    licence: "@fontsource/im-fell-english/LICENSE",
  },
} satisfies Record<string, Typeface>;
