import { outline } from './camera.ts';
import { channels, mix, toHex } from './colour.ts';
import { centreOf, clamp, level, scale, subtract, UP, type Vec } from './geometry.ts';
import { isDark, LAMPLIGHT } from './light.ts';
import { backToFront } from './order.ts';
import { shadowFinder, type ShadowFinder } from './shadows.ts';
import { facesCamera, shade, type Face, type Stage } from './stage.ts';
import { blurred, fill, linear, radial, rectangle, stroke } from './svg.ts';

/** A translucent wash that turns the sunlit colour into the shaded one and leaves details showing. */
function shadowWash(stage: Stage, path: string, colour: string, normal: Vec, point: Vec): string {
  const lit = channels(shade(stage, colour, normal, point));
  const dark = channels(shade(stage, colour, normal, point, 0));
  const opacity = clamp((1 - dark[0] / Math.max(lit[0], 0.01)) * 1.1, 0.02);
  return fill(path, toHex(scale(subtract(dark, scale(lit, 1 - opacity)), 1 / opacity)), opacity);
}

function paintFace(stage: Stage, face: Face, shadowsOn: ShadowFinder): string {
  const centre = centreOf(face.points);
  if (!facesCamera(stage, centre, face.normal)) return '';
  const path = outline(stage.camera, face.points);
  const colour = shade(stage, face.colour, face.normal, centre);
  return [
    fill(path, colour),
    // The hairline closes the seams that antialiasing leaves between faces.
    stroke(path, colour, 0.6),
    face.smooth || Math.abs(face.normal[1]) > 0.95 ? '' : fill(path, 'url(#wall)'),
    ...face.details,
    shadowWash(stage, shadowsOn(face.points, face.normal), face.colour, face.normal, centre),
    ...face.glows,
  ].join('');
}

export function paintGround(stage: Stage): string {
  const shadows = shadowFinder(stage)(level([-400, 0, -100], 800, 700), UP);
  return [
    ...stage.ground,
    blurred(
      shadowWash(stage, shadows, '#70747a', UP, stage.camera.eye) + fill(shadows, '#10203a', 0.12),
      'soft',
    ),
    blurred(stage.contactShadows.join(''), 'softer'),
    ...stage.groundGlows,
  ].join('');
}

export function paintSolids(stage: Stage): string {
  const shadowsOn = shadowFinder(stage);
  return backToFront(stage.camera, stage.solids)
    .map((solid) => solid.faces.map((face) => paintFace(stage, face, shadowsOn)).join('') + solid.art)
    .join('');
}

function definitions({ light, camera }: Stage): string {
  const blur = (id: string, radius: number): string =>
    `<filter id="${id}" filterUnits="userSpaceOnUse" x="-40" y="-40" width="${camera.width + 80}" height="${camera.height + 80}" color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="${radius}"/></filter>`;
  return [
    linear('sky', [
      [0, light.sky[0]],
      [isDark(light) ? 0.6 : 0.52, light.sky[1]],
      [0.92, light.sky[2]],
    ]),
    linear('cloud', [
      [0.2, light.cloud[0]],
      [0.75, mix(...light.cloud, 0.7)],
      [1, light.cloud[1], 0.3],
    ]),
    linear('mist', [
      [0, light.haze, 0.95],
      [0.3, light.haze, 0.4],
      [1, light.haze, 0],
    ]),
    linear('wall', [
      [0, '#1b2238', 0.11],
      [0.3, '#1b2238', 0],
      [0.75, '#4a3018', 0.01],
      [1, '#4a3018', 0.11],
    ]),
    linear(
      'glass',
      [
        [0, light.glass[0]],
        [0.8, light.glass[1]],
      ],
      [0.2, 1],
    ),
    linear('lit', [
      [0, '#ffecb8'],
      [0.5, '#fbc56e'],
      [1, '#d98a3c'],
    ]),
    linear('spill', [
      [0, LAMPLIGHT, 0.75],
      [1, LAMPLIGHT, 0],
    ]),
    linear('gleam', [
      [0, '#ffffff', 0.5],
      [1, '#ffffff', 0],
    ]),
    linear('gloom', [
      [0, '#1c140c', 0.35],
      [1, '#1c140c', 0],
    ]),
    radial('glow', [
      [0, LAMPLIGHT, 0.85],
      [0.35, '#ffbe66', 0.35],
      [1, '#ffb04f', 0],
    ]),
    radial('sun', [
      [0, '#fff6d8', 0.9],
      [0.3, light.sky[2], 0.5],
      [1, light.sky[2], 0],
    ]),
    radial('vignette', [
      [0.55, '#0b1c1c', 0],
      [1, '#0b1c1c', 0.16],
    ]),
    blur('soft', 1),
    blur('softer', 4),
    blur('misty', 14),
  ].join('');
}

export function compose(stage: Stage, layers: readonly string[], mirrored = false): string {
  const { width, height } = stage.camera;
  const flip = mirrored ? ` transform="matrix(-1 0 0 1 ${width} 0)"` : '';
  const vignette = fill(rectangle(-width * 0.2, -height * 0.35, width * 1.4, height * 1.5), 'url(#vignette)');
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><defs>${definitions(stage)}</defs><g${flip}>${layers.join('')}${vignette}</g></svg>`;
}
