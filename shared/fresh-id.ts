/** For a part of the rules that is made outside the engine. */
export const freshId = (prefix: string): string => `${prefix}-${crypto.randomUUID().slice(0, 8)}`;
