import { isStaff, type Actor } from '../../../domain/actor.ts';
import type { Tags } from '../../../domain/channels.ts';
import type { NextAction } from './next-action/next-action.ts';
import type { Source, Stage } from './stages.ts';

export const USER_TYPES = ['Buyer', 'Investor', 'Agent', 'Other'] as const;
export type UserType = (typeof USER_TYPES)[number];

export const FOLDERS = { all: 'All', unread: 'Unread', spam: 'Spam' } as const;
export type Folder = keyof typeof FOLDERS;

export function readFolder(text: string | null): Folder {
  return text === 'unread' || text === 'spam' ? text : 'all';
}

/** What the sender wrote, and all that they are told back. */
export interface SentInquiry {
  id: number;
  name: string;
  email: string | null;
  phone: string | null;
  whatsapp: string | null;
  user_type: UserType | null;
  message: string;
  property_id: number | null;
  /** Its sender is told it only if that realtor's code came with the inquiry. */
  realtor_id: number | null;
  created_at: string;
}

/** As one member of staff sees it. */
export interface Inquiry extends SentInquiry, NextAction, Tags {
  phone_typed: string | null;
  whatsapp_typed: string | null;
  phone_country: string | null;
  property_label: string | null;
  agent_id: number | null;
  agent_name: string | null;
  realtor_name: string | null;
  spam_reason: string | null;
  read: boolean;
  stage: Stage;
  source: Source;
  /** See origin/origin.ts. */
  origin: string;
  first_reply_at: string | null;
  closed_at: string | null;
  /** Open, and unanswered after the promised 24 hours. */
  overdue: boolean;
}

/** What staff can correct, each with its name in a sentence. */
export const DETAILS = { name: 'name', email: 'email', phone: 'phone', whatsapp: 'WhatsApp' } as const;
export type Detail = keyof typeof DETAILS;

export type LeadCounts = Record<Stage | 'overdue', number>;

/** A note is typed by staff. An event is written by Ulo. */
export interface Note {
  id: number;
  kind: 'note' | 'event';
  text: string;
  author: string;
  created_at: string;
}

export function maySee(actor: Actor, { agent_id }: Pick<Inquiry, 'agent_id'>): boolean {
  return isStaff(actor) && (actor.kind === 'admin' || agent_id === null || agent_id === actor.agentId);
}

/** How a lead names its property. It is stored, and a repeat is told by it, so every way in must agree. */
export function listingLabel({ title, reference }: { title: string; reference: string }): string {
  return `${title} (${reference})`;
}
