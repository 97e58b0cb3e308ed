import type { DealtHit } from '@shared/ipc/campaign';
import { Refusal } from '@shared/refusal';
import { editedIn } from '@shared/rules/edited';
import { levelOf } from '@shared/rules/injuries/levels';
import { nameOf, publicNameOf } from '@shared/rules/names';
import { isHealthOpen } from '@shared/rules/secrecy';
import type { Campaign, Notice } from '@shared/schema/campaign';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import type { LogEntry } from '@shared/schema/log';
import type { CreatureQuestion, Question } from '@shared/schema/question';
import type { Rules } from '@shared/schema/rules';
import type { InjuryLevel } from '@shared/vocabulary';
import { DiceRoller } from './dice';
import type { Dice } from './dice';
import type { Correction, Replay } from './replay';
import { addToReport } from './report';

type Collection =
  'creatures' | 'encounters' | 'history' | 'pastFights' | 'pastStatBlocks' | 'portraits';
type Unnumbered<Q> = Q extends unknown ? Omit<Q, 'id'> : never;

const mostNotices = 20;

/** These are replaced whole, never edited, so they need no copy. */
const uncopied = new Set<string>(['stats', 'modifiers', 'ailment', 'again']);

/** Gives a fresh shallow copy its own copies of all that it holds. */
function unshare<T extends object>(copy: T): T {
  for (const key in copy) {
    const value = copy[key];
    if (typeof value === 'object' && value !== null && !uncopied.has(key))
      copy[key] = copyOf(value);
  }
  return copy;
}

function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  return Array.isArray(value) ? (value.map(copyOf) as T) : unshare({ ...value });
}

/**
 * One command at work on a campaign. The campaign it was given is never changed: a record is copied
 * the first time it is asked for by `creature` or `encounter`, and that copy may be edited freely.
 * Anything read straight from `campaign` is for looking at only.
 */
export class Draft {
  readonly campaign: Campaign;
  readonly dice: DiceRoller;
  /** Whether anyone will read what happens. If not, the words for it need not be found. */
  readonly reported: boolean;
  readonly entries: LogEntry[] = [];
  /** Questions raised since they were last settled. */
  raised: Question[] = [];
  /** Creatures edited since their state was last reconciled. */
  readonly unreconciled = new Set<string>();
  readonly levelsBefore = new Map<string, InjuryLevel>();
  readonly hits: DealtHit[] = [];
  /** Set when the command is being played again. */
  replay: Replay | undefined;

  /** The ids of the records that may differ from the original's. */
  readonly touched = new Map<Collection, Set<string>>();

  private readonly copies = new Set<object>();
  protected readonly counts = new Map<string, number>();

  constructor(campaign: Campaign, dice: Dice, serial: number, reported = true) {
    this.campaign = { ...campaign, serial };
    this.reported = reported;
    this.dice = new DiceRoller(dice, reported);
    this.dice.purpose = { kind: 'command', origin: `o${serial}` };
  }

  correctionOf(hitId: string): Correction | undefined {
    return this.replay?.corrections?.get(hitId);
  }

  get rules(): Rules {
    return this.campaign.rules;
  }

  /** Made from the command's serial, so that a replayed command makes the same ids. */
  newId(prefix: string, series = ''): string {
    const count = (this.counts.get(prefix + series) ?? 0) + 1;
    this.counts.set(prefix + series, count);
    return `${prefix}${this.campaign.serial}.${series}${count}`;
  }

  private own<C extends Collection>(collection: C, id: string): Campaign[C] {
    let touched = this.touched.get(collection);
    if (!touched) {
      this.campaign[collection] = { ...this.campaign[collection] };
      this.touched.set(collection, (touched = editedIn(this.campaign[collection])));
    }
    touched.add(id);
    return this.campaign[collection];
  }

  put<C extends Collection, R extends Campaign[C][string]>(collection: C, record: R): R {
    (this.own(collection, record.id) as Record<string, R>)[record.id] = record;
    this.copies.add(record);
    return record;
  }

  remove(collection: Collection, id: string): void {
    Reflect.deleteProperty(this.own(collection, id), id);
  }

  /** For looking at only. */
  look(id: string): Creature {
    const creature = this.campaign.creatures[id];
    if (!creature) throw new Refusal('That creature is no longer in the campaign.');
    return creature;
  }

  creature(id: string): Creature {
    const creature = this.look(id);
    this.unreconciled.add(id);
    if (this.copies.has(creature)) return creature;
    if (this.reported) this.levelsBefore.set(id, levelOf(creature, this.rules));
    return this.put('creatures', unshare({ ...creature }));
  }

  /** Its arrays are shared with the original: replace them, do not push to them. */
  encounter(id: string): Encounter {
    const encounter = this.campaign.encounters[id];
    if (!encounter) throw new Refusal('That encounter is no longer in the campaign.');
    return this.copies.has(encounter) ? encounter : this.put('encounters', { ...encounter });
  }

  raise(question: Unnumbered<Question>): void {
    // Each copy numbers its own steps, so that they keep their dice if an amendment kills another.
    const user = question.kind === 'step' && this.campaign.creatures[question.creatureId];
    const id = this.newId('q', user ? `${user.copy ?? 0}.` : '');
    const origin = question.kind === 'step' ? id : this.dice.purpose.origin;
    this.raised.push(question.kind === 'time' ? { ...question, id } : { ...question, id, origin });
  }

  /** Whether a question of this kind about the creature is already waiting. */
  isDue(kind: CreatureQuestion['kind'], creatureId: string): boolean {
    return this.campaign.questions.some(
      (due) => due.kind === kind && due.creatureId === creatureId,
    );
  }

  notify(kind: Notice['kind'], creature: Creature, text: string, offer?: Notice['offer']): void {
    const notice = { id: this.newId('n'), kind, creatureId: creature.id, text, offer };
    this.campaign.notices = [...this.campaign.notices, notice].slice(-mostNotices);
  }

  log(entry: LogEntry): void {
    if (this.reported) this.entries.push(entry);
  }

  /**
   * Logs a sentence about one creature, given without its name. Players may read those about the
   * party, so anything about another creature belongs in `detail`. Where the words hold a secret,
   * `open` is what players read instead, or null for nothing.
   */
  tell(
    creature: Creature,
    tone: LogEntry['tone'],
    words: string,
    detail?: string,
    open: string | null = words,
  ): void {
    if (!this.reported) return;
    const gap = /^[’:]/.test(words) ? '' : ' ';
    this.log({
      tone,
      text: nameOf(creature) + gap + words,
      detail: detail || undefined,
      told: open && isHealthOpen(creature) ? publicNameOf(creature) + gap + open : undefined,
    });
    addToReport(this.campaign, creature.id, words);
  }
}
