/** Shown beside the button, and stored with each address as proof of what was agreed to. */
export const CONSENT_TEXT =
  'By joining, you agree to receive emails from us about properties. You can unsubscribe at any time.';
