import type { HitToAmend } from '@shared/ipc/campaign';
import type { Campaign } from '@shared/schema/campaign';

export interface Row {
  id: string;
  letter: string;
}

/** How many targets a preview gives a line each. */
export const mostPreviewed = 12;

/** What every mode of the command line is given. */
export interface ModeProps {
  /** What follows the mode's sign. */
  text: string;
  rows: Row[];
  selectedIds: string[];
  onselect?: ((ids: string[]) => void) | undefined;
}

export interface Mode {
  /** Carries out the line, and resolves to whether that worked. Null when it is not ready. */
  submit(): Promise<boolean> | null;
  /** The up and down arrows. */
  move?(by: number): void;
}

export interface Amending extends Omit<HitToAmend, 'patches'> {
  /** As it was before that hit. */
  campaign: Campaign;
}

/** The command line. Keys and buttons alike work by writing into it. */
class Line {
  text = $state('');
  /** The hit being amended. */
  amending = $state.raw<Amending | null>(null);
  /** The rows named in the text, which the list marks. */
  aimedIds = $state.raw<string[]>([]);
  /** Set by a mode that takes clicks on rows for itself. */
  aimAt: ((letter: string) => void) | undefined;
  /** Whose feature is being used, fixed so that clicking a target does not change it. */
  actorId = $state<string | null>(null);
  /** Counts fresh starts, so that the options of one line never carry into the next. */
  starts = $state(0);
  field: HTMLInputElement | undefined;

  /** An amendment stays open with no text: an effect has no amount. */
  get isOpen(): boolean {
    return !!this.text || !!this.amending;
  }

  start(text: string, more: { amending?: Amending; actorId?: string } = {}): void {
    this.starts++;
    this.amending = more.amending ?? null;
    this.actorId = more.actorId ?? null;
    this.write(text);
  }

  write(text: string): void {
    this.text = text;
    if (this.field) this.field.value = text;
    this.field?.focus();
  }

  close(): void {
    this.text = '';
    this.amending = this.actorId = null;
    this.field?.blur();
  }
}

export const line = new Line();

/** Has the list mark the rows that a mode's text names, for as long as that mode is open. */
export function showAim(ids: () => string[] | undefined): void {
  $effect(() => {
    const aimed = ids();
    if (!aimed?.length) return;
    line.aimedIds = aimed;
    return () => (line.aimedIds = []);
  });
}
