// What the server hands to the overview, the editor and the checklist.
import type { Control } from '../content/sections/setting.ts';

/** How one section stands, for the overview and the checklist. */
export interface SectionStatus {
  name: string;
  title: string;
  summary: string;
  group: string;
  /** What is left to do, if anything. */
  todo: string | null;
}

/** A section as its editor gets it. */
export interface SectionDraft {
  name: string;
  title: string;
  summary: string;
  page: string | undefined;
  controls: Record<string, Control>;
  values: Record<string, unknown>;
  /** Blank until it is first saved. */
  version: string;
  agents: { id: number; name: string }[];
}

export interface ChecklistState {
  left: SectionStatus[];
  total: number;
  /** What there is to remove, such as "60 sample properties". */
  samples: string[];
  canSendMail: boolean;
}
