/** What the editor needs to draw one setting. It travels to the browser; the rules do not. */
export interface Control {
  kind: 'text' | 'tel' | 'email' | 'paragraphs' | 'tick' | 'picture' | 'social' | 'agent' | 'list';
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
