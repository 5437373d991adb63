export interface Settings {
  /** Builds the app, for the benchmarks that run it. */
  build(): Promise<void>;
  /** A smaller run, to check that the benchmark works. Its figures are not the ones to quote. */
  short: boolean;
}

/** `failed` says what went wrong, where a benchmark checks something as well as measuring. */
export type Figures = Record<string, unknown> & { failed?: string | undefined };
