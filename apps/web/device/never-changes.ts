/** The subscription of a value that differs between the server and the browser, but sends no news. */
export const neverChanges = (): (() => void) => () => {};
