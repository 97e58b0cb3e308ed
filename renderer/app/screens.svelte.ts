export const screens = ['encounter', 'party', 'library', 'print', 'campaign'] as const;
export type Screen = (typeof screens)[number];

export const view = $state({ screen: 'encounter' as Screen });
