import type { Recap, RecapOrder } from '@shared/ipc/recap';
import { Refusal } from '@shared/refusal';
import type { Campaign } from '@shared/schema/campaign';
import { carriedLines, fallenLines, fightLines, woundLines, xpLines } from './sections';
import type { Session } from './sessions';
import { dmViewpoint, playersViewpoint } from './viewpoint';

const dateText = (at: number) => new Date(at).toLocaleDateString('en-GB', { dateStyle: 'long' });

/** `sessions` come oldest first. Before the first there is only what the party carries. */
export function recapOf(campaign: Campaign, sessions: Session[], order: RecapOrder): Recap {
  const index = sessions.findLastIndex(({ session }) => session === (order.session ?? session));
  const chosen = sessions[index];
  if (!chosen && order.session !== undefined)
    throw new Refusal('That session is no longer in the log.');

  const viewpoint = (order.forPlayers ? playersViewpoint : dmViewpoint)(campaign);
  const factsOf = (some: Session[]) => some.flatMap(({ facts }) => facts);
  const earlier = factsOf(sessions.slice(0, index)).flatMap(viewpoint.knows);
  const facts = (chosen?.facts ?? []).flatMap(viewpoint.knows);
  const material = {
    campaign,
    viewpoint,
    facts,
    earlier,
    soFar: [...earlier, ...facts],
    loggedFights: new Set(
      factsOf(sessions).flatMap((fact) => (fact.kind === 'ended' ? fact.encounterId : [])),
    ),
  };
  return {
    title: chosen ? `Recap of ${dateText(chosen.at)}` : 'Recap',
    subtitle: `${campaign.name} · ${viewpoint.label}`,
    sections: [
      { heading: 'Foes met', lines: fightLines(material) },
      { heading: 'Who fell', lines: fallenLines(material) },
      { heading: 'Wounds taken', lines: woundLines(material, 'wound') },
      { heading: 'Wounds healed', lines: woundLines(material, 'healed') },
      { heading: 'What the party carries now', lines: carriedLines(material) },
      { heading: 'Experience', lines: xpLines(material) },
    ].filter(({ lines }) => lines.length > 0),
  };
}

/** Plain text that reads well in a chat or a letter. */
export const recapText = ({ title, subtitle, sections }: Recap): string =>
  [
    `${title}\n${subtitle}`,
    ...sections.map(({ heading, lines }) =>
      [
        heading.toUpperCase(),
        ...lines.map(
          ({ term, text, indented }) =>
            `${indented ? '    ' : '• '}${term ? `${term}: ` : ''}${text}`,
        ),
      ].join('\n'),
    ),
  ].join('\n\n');
