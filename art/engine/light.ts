import type { Vec } from './geometry.ts';

export interface Light {
  /** Zenith, middle and horizon. */
  sky: readonly [string, string, string];
  cloud: readonly [lit: string, shaded: string];
  haze: string;
  /** The distance in metres at which haze takes about two thirds of a colour. */
  visibility: number;
  ambient: Vec;
  sunlight: Vec;
  towardsSun: Vec;
  glass: readonly [string, string];
  /** The share of windows that are lit. */
  lamps: number;
}

export const MORNING: Light = {
  sky: ['#5b9fd2', '#a8d2e6', '#fbeed6'],
  cloud: ['#fffaf0', '#cfdae8'],
  haze: '#cfe0df',
  visibility: 330,
  ambient: [0.65, 0.7, 0.79],
  sunlight: [0.48, 0.39, 0.22],
  towardsSun: [0.38, 0.5, -0.78],
  glass: ['#8fc0d8', '#1f4552'],
  lamps: 0,
};

export const NOON: Light = {
  sky: ['#2a76c0', '#6cb2e2', '#d9eef3'],
  cloud: ['#ffffff', '#bdd3e9'],
  haze: '#c0dce6',
  visibility: 420,
  ambient: [0.67, 0.72, 0.81],
  sunlight: [0.51, 0.43, 0.28],
  towardsSun: [0.3, 0.66, -0.69],
  glass: ['#6fb0d8', '#173c50'],
  lamps: 0,
};

export const GOLDEN: Light = {
  sky: ['#5590b4', '#e6d0ac', '#ffc877'],
  cloud: ['#ffe6b4', '#cf9f8c'],
  haze: '#edc592',
  visibility: 340,
  ambient: [0.58, 0.57, 0.63],
  sunlight: [0.58, 0.39, 0.1],
  towardsSun: [-0.24, 0.36, -0.9],
  glass: ['#e3c497', '#2a424b'],
  lamps: 0.25,
};

export const DUSK: Light = {
  sky: ['#14294d', '#51608f', '#f7a869'],
  cloud: ['#f2a888', '#5d5884'],
  haze: '#7c6f8c',
  visibility: 300,
  ambient: [0.47, 0.5, 0.61],
  sunlight: [0.33, 0.21, 0.05],
  towardsSun: [-0.2, 0.3, -0.93],
  glass: ['#6679a6', '#18243c'],
  lamps: 0.94,
};

export const HARMATTAN: Light = {
  sky: ['#9db4b8', '#e6d7b8', '#f7e2b8'],
  cloud: ['#f8ecd2', '#e0d1b4'],
  haze: '#ead8b4',
  visibility: 170,
  ambient: [0.73, 0.7, 0.68],
  sunlight: [0.42, 0.35, 0.21],
  towardsSun: [0.42, 0.52, -0.74],
  glass: ['#b6c4bd', '#31484b'],
  lamps: 0,
};

/** Dusk in the site's own green and brass, for pictures that sit behind or beside the interface. */
export const EVENING: Light = {
  ...DUSK,
  sky: ['#0a2a2c', '#28595c', '#f9b662'],
  cloud: ['#f3b273', '#42605f'],
  haze: '#8a8468',
  ambient: [0.41, 0.46, 0.49],
  sunlight: [0.58, 0.34, 0.07],
  glass: ['#6e9490', '#142d33'],
};

export const INDOORS: Light = {
  ...MORNING,
  visibility: 900,
  ambient: [0.88, 0.86, 0.83],
  sunlight: [0.2, 0.19, 0.16],
  towardsSun: [-0.55, 0.66, -0.51],
};

export const LAMPLIGHT = '#ffd28a';
export const isDark = (light: Light): boolean => light.lamps > 0.5;
