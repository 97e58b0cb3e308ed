/** The serial of the command that made an id such as `q12.1`. */
export const serialOf = (id: string): number => parseInt(id.slice(1));
