/** The Campaign screen's sections, with the words by which the palette finds each. */
export const sections = {
  rules: {
    title: 'Rules',
    action: 'Change the rules and who rolls',
    words: 'options house edition 2014 2024 death saves levels',
  },
  locations: { title: 'Locations', action: 'Edit injury locations and effects', words: 'body' },
  tables: { title: 'Tables', action: 'Make, paste or import an injury table of your own' },
  effects: {
    title: 'Effects',
    action: 'Make effects and conditions of your own',
    words: 'custom homebrew',
  },
  reference: { title: 'Reference', action: 'Look up the rules reference', words: 'table chart' },
  campaigns: {
    title: 'Campaigns',
    action: 'Manage campaigns: duplicate, delete, bring back',
    words: 'list',
  },
  transfer: { title: 'Import and export', action: 'Go to import and export', words: 'file' },
  backups: { title: 'Backups', action: 'Backups: see and restore', words: 'folder' },
  settings: {
    title: 'Settings',
    action: 'Settings: theme, zoom, paper, turn timer',
    words: 'preferences options font size bigger smaller a4 letter',
  },
};
export type Section = keyof typeof sections;

/** It outlives the screen, which is made anew whenever another campaign opens. */
export const shown = $state({ section: 'rules' as Section });
