export const STAGES = {
  new: 'New',
  contacted: 'Contacted',
  inspection: 'Inspection',
  offer: 'Offer',
  won: 'Won',
  lost: 'Lost',
} as const;
export type Stage = keyof typeof STAGES;

export const OPEN_STAGES = ['new', 'contacted', 'inspection', 'offer'] as const;
export type OpenStage = (typeof OPEN_STAGES)[number];

export const SOURCES = {
  site: 'Website',
  booking: 'Booking',
  phone: 'Phone call',
  whatsapp: 'WhatsApp',
  walk_in: 'Walk-in',
} as const;
export type Source = keyof typeof SOURCES;
