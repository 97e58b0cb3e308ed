// Apart from the schemas, so that a page can read them without loading valibot.
export const mostHitPoints = 1_000_000;
export const longestLine = 2000;
export const mostRounds = 10_000_000;
export const mostTableRows = 1000;

/** In rests or days, for a wound to end by itself. */
export const longestWait = 9999;
