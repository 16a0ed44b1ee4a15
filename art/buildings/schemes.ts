export interface Scheme {
  wall: string;
  trim: string;
  stone: string;
  accent: string;
  wood: string;
  roof: string;
}

const scheme = (wall: string, trim: string, stone: string, accent: string, roof: string): Scheme => ({
  wall,
  trim,
  stone,
  accent,
  roof,
  wood: '#a9693a',
});

export const IVORY = scheme('#f3ead6', '#fffcf4', '#a48e72', '#75685a', '#41454d');
export const CHALK = scheme('#f5f3ed', '#fdfcf8', '#85827e', '#3b4148', '#343a44');
export const SAND = scheme('#e6cc9f', '#fdf6e6', '#a37b55', '#7c573a', '#66402f');
export const CORAL = scheme('#ecc0a0', '#fff7ec', '#a9785c', '#a4563a', '#8b3a2c');
export const SAGE = scheme('#ccd4ba', '#fbfaf0', '#96907c', '#2a5543', '#2f5546');
export const BRICK = scheme('#f2e8da', '#fffaf0', '#ac5f40', '#9c4e34', '#a4502f');
export const SLATE = scheme('#cbd4da', '#fcfcfa', '#747c85', '#2c4560', '#2f4260');
export const OCHRE = scheme('#f0d48a', '#fffaec', '#9c8062', '#b27b2c', '#6e2f2c');
export const MOCHA = scheme('#c4ad96', '#f8f2e6', '#746154', '#4a3b33', '#3c3330');

export const SCHEMES = [IVORY, CORAL, CHALK, SAND, SAGE, BRICK, SLATE, OCHRE, MOCHA] as const;
