/** SRD entries can be copied, but not changed or deleted. */
export const isSrd = (id: string): boolean => id.startsWith('srd.');
