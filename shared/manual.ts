/** A page of `docs/` as the build hands it to the app: text and a few known elements, never HTML. */
export interface ManualPage {
  title: string;
  /** The first lies under the page's title. */
  sections: ManualSection[];
}

export interface ManualSection {
  /** As GitHub makes it, so that the same links work in both places. */
  anchor: string;
  title: string;
  content: Markup[];
}

export type Tag =
  | `h${number}`
  | ('p' | 'blockquote' | 'pre' | 'ul' | 'ol' | 'li')
  | ('table' | 'thead' | 'tbody' | 'tr' | 'th' | 'td')
  | ('strong' | 'em' | 'del' | 'code');

export type Markup =
  | string
  | { tag: Tag; children: Markup[]; start?: number }
  | { tag: 'a'; href: string; children: Markup[] }
  | { tag: 'img'; src: string; alt: string };

export const textOf = (markup: Markup[], between = ''): string =>
  markup
    .map((each) =>
      typeof each === 'string' ? each : 'alt' in each ? each.alt : textOf(each.children, between),
    )
    .join(between);
