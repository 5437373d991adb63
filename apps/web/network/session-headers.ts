export const SESSION_HEADERS = {
  /** On a request: the account that the page acts for. With any other cookie, the request counts as signed out. */
  account: "x-nightkeeper-account",
  /** On the answer to a request that counted as signed out. */
  signedOut: "x-nightkeeper-signed-out",
} as const;
