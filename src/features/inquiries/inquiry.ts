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
  created_at: string;
}

/** As one member of staff sees it. */
export interface Inquiry extends SentInquiry {
  property_label: string | null;
  agent_id: number | null;
  agent_name: string | null;
  spam_reason: string | null;
  read: boolean;
}
