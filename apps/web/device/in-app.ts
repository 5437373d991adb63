/** Links that are tapped in KakaoTalk open in its own browser, which has cookies of its own. */
export const isInKakaoTalk = (): boolean => /KAKAOTALK/i.test(navigator.userAgent);

/** KakaoTalk's way to open a page of this site in the phone's usual browser. */
export function openOutside(path: string): void {
  location.assign(`kakaotalk://web/openExternal?url=${encodeURIComponent(location.origin + path)}`);
}

export const currentPath = (): string => location.pathname + location.search + location.hash;
