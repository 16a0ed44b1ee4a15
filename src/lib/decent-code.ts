/** What reads as an obscenity or a slur even without vowels, and numbers of ill repute: 419 means fraud. */
const UNFORTUNATE = /XX|KK|F[CKQX]|[CK]NT|DCK|PR[CKN]|WTF|KYK|JRK|KLL|419|666|1488/;

/** Draws until a code can be printed on a flyer or a receipt without a blush. */
export function decentCode(draw: () => string): string {
  for (;;) {
    const code = draw();
    if (!UNFORTUNATE.test(code)) return code;
  }
}
