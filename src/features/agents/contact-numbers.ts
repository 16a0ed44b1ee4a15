interface Firm {
  phones: string[];
  whatsapp: string;
}

/** The agent's own number, or else the firm's. Blank where neither has one. */
export function contactNumbers(own: string | undefined, firm: Firm): { call: string; whatsapp: string } {
  // The firm's lines may be landlines, so none of them stands in for its WhatsApp number.
  return { call: own || firm.phones[0] || firm.whatsapp, whatsapp: own || firm.whatsapp };
}
