const format = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A real time, as the DM's computer writes it. */
export const when = (at: number): string => format.format(at);
