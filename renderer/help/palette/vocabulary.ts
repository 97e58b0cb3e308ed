// The words by which a DM asks for an action, where they are not the words on its label.

/** A word of a label, and what else may be typed for it. It holds for every action with that word. */
export const alsoCalled: Record<string, string> = {
  action: 'attack multiattack ability',
  add: 'new create join',
  ally: 'friend companion',
  amend: 'correct fix change',
  backups: 'back up',
  block: 'statblock monster creature homebrew',
  character: 'pc player hero',
  clock: 'time date day calendar',
  concentrating: 'concentration concentrate',
  copy: 'duplicate clone',
  delete: 'remove erase',
  edit: 'change modify',
  encounter: 'fight combat battle',
  end: 'stop finish',
  fight: 'encounter combat battle',
  foe: 'enemy hostile',
  forecast: 'simulate simulation odds predict difficulty deadly balance',
  go: 'open show screen tab',
  hide: 'hidden secret invisible',
  history: 'scar',
  injury: 'wound injuries',
  keys: 'keyboard shortcuts hotkeys commands help',
  look: 'find search show',
  manual: 'help documentation docs guide instructions tutorial',
  monster: 'enemy foe creature',
  new: 'add create make',
  next: 'pass advance end',
  phones: 'mobile tablet qr wifi',
  portrait: 'picture image photo token avatar art face',
  recap: 'summary session story chronicle',
  remove: 'delete',
  rename: 'name',
  repair: 'fix corrupt',
  rest: 'sleep camp',
  reveal: 'show unhide',
  stabilise: 'stabilize stable',
  start: 'begin',
  window: 'view display tv projector monitor second screen',
};

/** Typed out of habit, and needed by no match. */
export const fillerWords = new Set('a an the to of for this my i how do please'.split(' '));

/** An action that starts with one of these takes something away. The DM must type the verb, and what. */
export const graveVerbs = new Set('delete remove kill end undo redo bench stop'.split(' '));
