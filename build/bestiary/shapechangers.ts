import { speedsText } from '@shared/prose/speeds';
import type { Feature, StatBlock } from '@shared/schema/stat-block';

const formName = /^(.+), (\w+) Form$/;
const formOf = (stats: StatBlock) => formName.exec(stats.name)?.[2] ?? '';
const same = (a: Feature) => (b: Feature) => a.section === b.section && a.name === b.name;

/** One stat block with the figures of the form that it fights in, and every form's features. */
function joined(name: string, forms: StatBlock[]): StatBlock {
  const main = forms.find((form) => ['Hybrid', name].includes(formOf(form)));
  if (!main) throw new Error(`${name} has no hybrid or true form.`);
  const others = forms.filter((form) => form !== main);

  const features = [main, ...others]
    .flatMap((form) => form.features)
    .filter((feature, index, all) => all.findIndex(same(feature)) === index)
    .map((feature) => {
      const having = forms.filter((form) => form.features.some(same(feature))).map(formOf);
      return having.length === forms.length || feature.name.includes('Form Only')
        ? feature
        : { ...feature, name: `${feature.name} (${having.join(' or ')} Form Only)` };
    });
  const figures = others.map(
    (form) => `In ${formOf(form).toLowerCase()} form: AC ${form.ac}, speed ${speedsText(form)}`,
  );
  const acNote = [main.acNote, formOf(main) === 'Hybrid' && 'in hybrid form'];
  return {
    ...main,
    name,
    acNote: acNote.filter(Boolean).join(', '),
    features,
    notes: figures.join('\n'),
  };
}

/** A creature keeps its hit points and wounds when it changes shape, so its forms are one entry. */
export function joinShapechangers(monsters: StatBlock[]): StatBlock[] {
  const groups = Map.groupBy(monsters, ({ name }) => formName.exec(name)?.[1] ?? name);
  return [...groups].flatMap(([name, forms]) => (forms.length > 1 ? joined(name, forms) : forms));
}
