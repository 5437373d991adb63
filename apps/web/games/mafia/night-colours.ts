/** The colours of a screen at night: as dim as can still be read. `data-night` turns the page behind them black. */
export const NIGHT_COLOURS =
  "text-[#7d7468] [--color-candle:#7d7468] [--color-ember:#7d7468] [--color-muted:#7d7468]";
