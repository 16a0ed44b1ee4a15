import { DUSK, GOLDEN, HARMATTAN, MORNING, NOON, type Light } from '../engine/light.ts';
import { compose } from '../engine/paint.ts';
import type { Stage } from '../engine/stage.ts';
import { sky, treeLine } from '../parts/sky.ts';
import { beninMoat, cityGate, nationalMosque } from './landmarks.ts';
import { granite, olumoRock } from './rocks.ts';
import { foreground, hills, plain, reflection, towers, town, vista, water } from './vista.ts';
import { archBridge, canoe, containerShip, crane, linkBridge, trussBridge } from './waterworks.ts';

export interface Skyline {
  light: Light;
  layers: (stage: Stage) => string[];
}

const RUST = ['#9a4e2a', '#b0642f', '#7e4128', '#a8583a'];
const GRASS = '#5c873c';
const ZUMA = 'M150 300Q176 270 186 190Q196 104 280 84Q370 66 450 100Q510 132 524 214Q534 276 590 300Z';

export const SKYLINES: Readonly<Record<string, Skyline>> = {
  lagos: {
    light: DUSK,
    layers: (stage) => {
      const city =
        towers(stage, 900, [
          [10, 230, 30, '#c4ccd8'],
          [110, 214, 26, '#c4ccd8'],
          [330, 206, 28, '#c4ccd8'],
          [430, 180, 28, '#c4ccd8'],
          [540, 190, 30, '#c4ccd8'],
        ]) +
        towers(stage, 700, [
          [56, 196, 30, '#e2dccf'],
          [160, 236, 36, '#9fbcd0'],
          [385, 168, 32, '#9fbcd0'],
          [470, 112, 36, '#e8e2d6'],
          [520, 216, 30, '#d6c2a4'],
          [585, 146, 38, '#8fb0c8'],
        ]);
      const bridge = linkBridge(stage);
      return [
        water(stage, 280, '#1c3c62', reflection(city, 302) + reflection(bridge, 348)),
        treeLine(stage, 12),
        city,
        bridge,
        canoe(stage, [500, 372], 0.6, '#d9a338'),
      ];
    },
  },
  abuja: {
    light: MORNING,
    layers: (stage) => [
      hills(stage, 282, 70, GRASS, 0.6),
      plain(stage, GRASS),
      granite(stage, 'zuma', ZUMA, [150, 72, 440, 228], 0.14),
      town(stage, 330, 600, 10, 60),
      nationalMosque(stage, [190, 340], 1.15),
      town(stage, 80, 200, 9, 20),
    ],
  },
  anambra: {
    light: GOLDEN,
    layers: (stage) => {
      const bridge = trussBridge(stage);
      return [
        hills(stage, 282, 44, GRASS, 0.55),
        plain(stage, GRASS),
        town(stage, 800, 1300, 60, 20),
        water(stage, 300, '#4c6660', reflection(bridge, 346)),
        bridge,
        canoe(stage, [490, 366], 0.9, '#c9483a'),
      ];
    },
  },
  rivers: {
    light: MORNING,
    layers: (stage) => {
      const port =
        crane(stage, [560, 312], 0.9, '#2c6288', true) +
        crane(stage, [440, 314], 1.15, '#cf5a2e', true) +
        crane(stage, [290, 316], 1.3, '#cf5a2e', false) +
        containerShip(stage, [190, 330]);
      return [
        plain(stage, GRASS),
        treeLine(stage, 26),
        town(stage, 520, 700, 0, 50),
        water(stage, 310, '#286468', reflection(port, 330)),
        port,
        canoe(stage, [250, 378], 0.7, '#d9a338'),
        foreground(stage, [0.04]),
      ];
    },
  },
  ogun: {
    light: NOON,
    layers: (stage) => [
      hills(stage, 282, 50, GRASS, 0.55),
      plain(stage, GRASS),
      town(stage, 400, 700, 20, 24, RUST),
      olumoRock(stage),
      town(stage, 80, 270, 30, 16, RUST),
    ],
  },
  enugu: {
    light: MORNING,
    layers: (stage) => [
      hills(stage, 240, 150, '#4f8a5c', 0.55),
      hills(stage, 275, 135, '#5c9444', 0.28),
      plain(stage, GRASS),
      hills(stage, 300, 85, '#6ba03c', 0.05),
      town(stage, 85, 380, 24, 30),
      foreground(stage, [0.95]),
    ],
  },
  oyo: {
    light: GOLDEN,
    layers: (stage) => [
      hills(stage, 282, 56, '#7c7a4a', 0.55),
      plain(stage, '#85653c'),
      town(stage, 420, 1100, 130, 10, RUST),
      towers(stage, 400, [
        [350, 84, 58, '#f0e2c4'],
        [200, 226, 46, '#e2d2b8'],
        [480, 238, 40, '#d6c8b4'],
      ]),
      town(stage, 76, 370, 90, 10, RUST),
    ],
  },
  kano: {
    light: { ...HARMATTAN, sky: ['#8fb0ba', '#e6d7b8', '#f7dca8'] },
    layers: (stage) => [
      hills(stage, 282, 86, '#a88454', 0.6),
      plain(stage, '#cfa068'),
      town(stage, 300, 500, 10, 20),
      cityGate(stage),
      foreground(stage, [0.02, 0.99]),
    ],
  },
  kaduna: {
    light: NOON,
    layers: (stage) => {
      const bridge = archBridge(stage);
      return [
        hills(stage, 282, 70, '#8c9450', 0.5),
        plain(stage, '#8c9a48'),
        towers(stage, 800, [
          [400, 190, 30, '#eee4d0'],
          [460, 222, 36, '#d8c4a4'],
        ]),
        town(stage, 620, 800, 10, 40),
        water(stage, 304, '#3c7478', reflection(bridge, 340)),
        bridge,
        foreground(stage, [0.97]),
      ];
    },
  },
  delta: {
    light: { ...GOLDEN, sky: ['#55689c', '#e8ae98', '#ffd08a'] },
    layers: (stage) => {
      const bank = town(stage, 275, 400, 22, 34);
      return [
        plain(stage, GRASS),
        treeLine(stage, 30),
        bank,
        water(stage, 336, '#3c5a6c', reflection(bank, 336)),
        canoe(stage, [470, 352], 0.75, '#2c7a98'),
        canoe(stage, [310, 378], 1.6, '#d9a338', true),
        foreground(stage, [0.05, 0.13, 0.97]),
      ];
    },
  },
  edo: {
    light: MORNING,
    layers: (stage) => [
      plain(stage, GRASS),
      treeLine(stage, 60),
      town(stage, 330, 480, 5, 30),
      beninMoat(stage),
      foreground(stage, [0.06]),
    ],
  },
};

export function drawSkyline(name: string, { light, layers }: Skyline): string {
  const stage = vista(name, light);
  return compose(stage, [sky(stage), ...layers(stage)]);
}
