import { createHash } from 'node:crypto';
import type { SeenFace } from '@shared/ipc/player';
import { emblemOf } from '@shared/portraits/emblem';
import { remembered } from '@shared/remembered';
import { publicKindOf } from '@shared/rules/names';
import type { Campaign } from '@shared/schema/campaign';
import type { Creature } from '@shared/schema/creature';
import type { Portrait } from '@shared/schema/portrait';

/** Made from the picture, because its id would tell how much the DM has done unseen. */
const keyOf = remembered(({ picture }: Portrait) =>
  createHash('sha256').update(picture).digest('base64url').slice(0, 16),
);

/**
 * How each of those in sight looks. An alias never wears its own face. Among creatures that truly
 * go by that name it wears theirs, or it would be the odd one out.
 */
export function facesAmong(campaign: Campaign, inSight: Creature[]): (of: Creature) => SeenFace {
  const undisguised = inSight.filter(({ alias }) => !alias.trim());
  const models = new Map(undisguised.toReversed().map((each) => [each.stats.name, each]));
  return (creature) => {
    const model = creature.alias.trim() ? models.get(publicKindOf(creature)) : creature;
    const portrait = campaign.portraits[model?.portraitId ?? ''];
    return {
      emblem: model ? emblemOf(model) : 'neutral',
      portrait: portrait ? keyOf(portrait) : null,
    };
  };
}

/** The pictures of these faces, by key. */
export function picturesOf(campaign: Campaign, faces: SeenFace[]): Record<string, string> {
  const wanted = new Set(faces.map(({ portrait }) => portrait));
  return Object.fromEntries(
    Object.values(campaign.portraits)
      .filter((portrait) => wanted.has(keyOf(portrait)))
      .map((portrait) => [keyOf(portrait), portrait.picture]),
  );
}
