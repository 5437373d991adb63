import type { BrowserContextOptions, Page } from "@playwright/test";

/** A walk through screens, which stops at each to let it be photographed or checked. */
export type Tour = (trip: {
  locale: string;
  /** The longest names that are allowed come first, to show what they do to each screen. */
  names: string[];
  newDevice(options?: BrowserContextOptions): Promise<Page>;
  see(page: Page, name: string): Promise<void>;
}) => Promise<void>;

export const TOUR_NAMES = {
  en: ["Maximiliane Wolf", "Bo", "Charlotte", "Dan", "Eun", "Fay"],
  ko: ["우리동네보드게임최강자김수한무임", "지영", "하늘", "도윤", "서아", "민수"],
};

export const SIZES = {
  phone: { width: 360, height: 740 },
  tablet: { width: 820, height: 1180 },
  tv: { width: 1920, height: 1080 },
};
