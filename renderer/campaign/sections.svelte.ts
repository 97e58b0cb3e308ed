/** The Campaign screen's sections, with the words by which the palette finds each. */
export const sections = {
  rules: { title: 'Rules', action: 'Change the rules and who rolls' },
  locations: { title: 'Locations', action: 'Edit injury locations and effects' },
  tables: { title: 'Tables', action: 'Make, paste or import an injury table of your own' },
  effects: { title: 'Effects', action: 'Make effects and conditions of your own' },
  reference: { title: 'Reference', action: 'Look up the rules reference' },
  campaigns: { title: 'Campaigns', action: 'Manage campaigns: duplicate, delete, bring back' },
  transfer: { title: 'Import and export', action: 'Go to import and export' },
  backups: { title: 'Backups', action: 'Backups: see and restore' },
  settings: { title: 'Settings', action: 'Settings: theme, zoom, paper, turn timer' },
};
export type Section = keyof typeof sections;

/** It outlives the screen, which is made anew whenever another campaign opens. */
export const shown = $state({ section: 'rules' as Section });
