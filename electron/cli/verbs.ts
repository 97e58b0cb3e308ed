export interface Verb {
  /** What follows the verb's name. */
  usage: string;
  summary: string;
  /** Set for a verb that lays out pages. Any other runs on plain Node and must not import electron. */
  chromium?: true;
  /** `run` writes its result to stdout, and throws to fail. */
  load(): Promise<{ run(args: string[]): void | Promise<void> }>;
}

export const verbs: Record<string, Verb> = {
  read: {
    usage: 'FILE',
    summary: 'Print the creatures in a file as JSON, and store nothing.',
    load: () => import('./read'),
  },
  import: {
    usage: 'FILE [--campaign NAME [--update]]',
    summary: 'Store what a file holds. Characters join that campaign, or a new one.',
    load: () => import('./import'),
  },
  export: {
    usage:
      'NAME --out FILE [--character NAME | --encounter NAME | --log full|players | --rules | --no-library]',
    summary: 'Save a campaign or a part of it. --creature NAME alone saves one from your library.',
    load: () => import('./export'),
  },
  print: {
    usage:
      'tracker|pamphlet|dm-screen|encounter --out FILE [--paper letter|a4] [--campaign NAME] [--character NAME | --blank] [--orientation landscape|portrait] [--pages effects,levels,conditions,party] [--encounter NAME]',
    summary: 'Save a sheet as a PDF. With no campaign it is blank, with every rule on.',
    chromium: true,
    load: () => import('./print'),
  },
  forecast: {
    usage: '--campaign NAME --encounter NAME [--runs N] [--seed S] [--json]',
    summary: 'Play an encounter many times, and say how it is likely to go.',
    load: () => import('./forecast'),
  },
  list: {
    usage: '[--json]',
    summary: 'Name the campaigns, the one played last first.',
    load: () => import('./list'),
  },
};
