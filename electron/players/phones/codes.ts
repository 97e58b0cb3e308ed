import { randomBytes, timingSafeEqual } from 'node:crypto';
import { nameOf } from '@shared/rules/names';
import { isCharacter } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import type { Creature } from '@shared/schema/creature';
import type { Code } from './saved';

export interface Played {
  id: string;
  campaign: Campaign;
}

/** 128 random bits. */
export const unguessable = (): string => randomBytes(16).toString('base64url');

/** The character that a code stands for, if it is in this campaign. */
export function characterOf(code: Code, played: Played | null): Creature | undefined {
  const creature = played?.id === code.campaignId && played.campaign.creatures[code.creatureId];
  return creature && isCharacter(creature) && nameOf(creature) === code.name ? creature : undefined;
}

/** Who may connect: one code to a character. Each change is saved before it holds. */
export class Codes {
  constructor(
    private codes: Code[],
    private readonly save: (codes: Code[]) => void,
  ) {}

  private keep(codes: Code[]): void {
    this.save(codes);
    this.codes = codes;
  }

  withToken(token: string): Code | undefined {
    const given = Buffer.from(token);
    return this.codes.find((code) => {
      const real = Buffer.from(code.token);
      return real.length === given.length && timingSafeEqual(real, given);
    });
  }

  in(played: Played | null): { code: Code; creature: Creature }[] {
    return this.codes.flatMap((code) => {
      const creature = characterOf(code, played);
      return creature ? [{ code, creature }] : [];
    });
  }

  private without(campaignId: string, creatureId: string): Code[] {
    return this.codes.filter(
      (code) => code.campaignId !== campaignId || code.creatureId !== creatureId,
    );
  }

  issue(campaignId: string, creature: Creature): void {
    const code = {
      token: unguessable(),
      campaignId,
      creatureId: creature.id,
      name: nameOf(creature),
    };
    this.keep([...this.without(campaignId, creature.id), code]);
  }

  revoke(campaignId: string, creatureId: string): void {
    this.keep(this.without(campaignId, creatureId));
  }

  /** A character who is there before and after one change is the same one, whatever its name. */
  followNames(before: Played, after: Campaign): void {
    const codes = this.codes.map((code) => {
      const creature = characterOf(code, before) && after.creatures[code.creatureId];
      return creature && nameOf(creature) !== code.name
        ? { ...code, name: nameOf(creature) }
        : code;
    });
    if (codes.some((code, at) => code !== this.codes[at])) this.keep(codes);
  }
}
