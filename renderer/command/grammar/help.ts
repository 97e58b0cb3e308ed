import { damageTypes } from '@shared/vocabulary';
import { typeKeys } from './read-hit';

/** Everything that can be typed straight into the Encounter and Party screens. */
export const grammarHelp: { title: string; rows: [example: string, meaning: string][] }[] = [
  {
    title: 'Choosing',
    rows: [
      ['c', 'Select row c'],
      ['Shift+C', 'Add row c to the selection, or take it out'],
    ],
  },
  {
    title: 'Damage',
    rows: [
      ['14', '14 damage to the selection'],
      ['14 c', '14 damage to row c'],
      ['14f', `With a type: ${damageTypes.map((type) => `${typeKeys[type]} ${type}`).join(', ')}`],
      ['14 fire crit c', 'Whole words work too: magic, silver, half, knock'],
      ['14!', 'A critical hit'],
      ['14!h', 'A critical hit whose injury is to the head'],
      ['14@ll', 'A called shot at the left leg'],
      ['9s+4v', 'Two types in one hit'],
      ['28fabc/def', '28 fire to a, b and c; d, e and f saved for half'],
      ['8d6f dex15 abc', 'Roll the damage, then a DC 15 Dexterity save for each'],
      ['-14', 'A hit, even while a roll is being asked for'],
    ],
  },
  {
    title: 'Healing',
    rows: [
      ['+8', 'Heal 8'],
      ['+2d8+3 @3 c', 'Heal row c with a 3rd-level spell, curing what it can'],
      ['+5t', '5 temporary hit points'],
    ],
  },
  {
    title: 'Conditions',
    rows: [
      ['.po3', 'Poisoned for 3 rounds'],
      ['.st con13', 'Stunned until a DC 13 Constitution save'],
      ['.bl >c', 'Blinded until the end of c’s next turn; < for its start'],
      ['.pr ?str13', 'Prone, unless it passes a DC 13 Strength save'],
      ['.rage', 'An effect by name, with its numbers and time: .bless abc, .shield'],
      ['.Burning 1d6f', '1d6 fire at the start of each of its turns'],
      ['.Marked 10 * ab', 'Any name of your own; * ties it to the active creature’s concentration'],
      ['.-pr', 'End a condition: stand up from prone'],
      ['.con Bless', 'Concentrating; .ex adds a level of exhaustion, and .sta stabilises'],
    ],
  },
  {
    title: 'Actions and spells',
    rows: [
      [',bite c', 'Roll the selected creature’s Bite at c; + or - for advantage or disadvantage'],
      [',m ce', 'Its whole Multiattack, shared between c and e'],
      [',fireb abc@4', 'Cast Fireball at 4th level on a, b and c'],
      [',es', 'Escape a grapple'],
      ['c15', 'While several saves are due: row c rolled 15'],
      ['Alt+1', 'Press the first toggle or offer above the line'],
    ],
  },
  {
    title: 'Everything else',
    rows: [
      ['/4gob', 'Add four goblins'],
      ['/Thug 30hp', 'Add a monster from just a name and hit points'],
      ['=2d6+3', 'Roll dice'],
    ],
  },
  {
    title: 'Big fights',
    rows: [
      [',bite ab', 'A folded group bites a and b in turn; “,3bite a” for three of them'],
      ['/4gob @3', 'Four goblins who arrive in round 3; a bare @ waits for your word'],
      ['/8wolf*', 'The selected creature summons eight wolves, while it concentrates'],
      ['>brown bear', 'Take a beast form; > alone leaves it'],
    ],
  },
];
