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
};
