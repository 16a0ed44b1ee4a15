/** Two of these fit side by side. A `number` gets a keypad, and an `amount` of money gets commas. */
export const SHORT_KINDS = ['number', 'amount', 'hours', 'tel', 'email'] as const;
type ShortKind = (typeof SHORT_KINDS)[number];

/** What the editor needs to draw one setting. It travels to the browser; the rules do not. */
export interface Control {
  kind: ShortKind | 'text' | 'line' | 'paragraphs' | 'tick' | 'picture' | 'social' | 'agent' | 'list';
  label: string;
  hint?: string;
  /** The lines of a text area. */
  rows?: number;
  /** Which drawing shows until one is uploaded. */
  fallback?: 'logo' | 'hero' | 'about';
  list?: ListShape;
}

export interface ListShape {
  /** What one entry is called, in lower case. */
  noun: string;
  max: number;
  controls: Record<string, Control>;
}
