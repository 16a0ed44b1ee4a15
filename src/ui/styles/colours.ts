// The colours of tokens.css, for what no style sheet reaches: pictures, PDFs and mails. A test holds the two together.
export const WHITE = '#ffffff';
export const PAPER = '#faf7f0';
export const SAND = '#f1ebdd';
export const LINE = '#e2dccc';
export const INK = '#17201c';
export const MUTED = '#56615b';
export const FOREST = '#0f3d2e';
export const FOREST_DEEP = '#0a2a20';
export const LEAF = '#1a6049';
export const MINT = '#e3efe8';
export const BRASS = '#dcb463';
export const BRASS_DEEP = '#80590f';
export const BRASS_PALE = '#f8eed6';
export const RENT = '#1d56b8';
export const DANGER = '#b3261e';
export const DANGER_PALE = '#fcecea';
