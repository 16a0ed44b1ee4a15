// Which ground the map shows. On a phone, the cards cover the foot of it.
import { latLng, latLngBounds, type LatLngBounds, type Map as LeafletMap, type Point } from 'leaflet';
import { prefersReducedMotion } from '../../ui/preferences.ts';
import type { Point as Position } from '../map/point.ts';
import { toLeaflet } from '../map/to-leaflet.ts';
import type { Query } from '../search/query.ts';
import { readBounds, readPolygon, type Box } from '../search/shapes.ts';
import type { MapData } from './map-data.ts';

const NIGERIA = latLngBounds([4.2, 2.7], [13.9, 14.6]);
/** Pixels kept free around markers, so that none hides under a button. */
const MARGIN = 48;
/** Pixels that a row of cards takes, with its heading. */
const CARDS_HEIGHT = 224;

function coveredFoot(map: LeafletMap): number {
  return parseFloat(getComputedStyle(map.getContainer()).getPropertyValue('--covered')) || 0;
}

/** In pixels, from the top left corner. */
export function uncoveredSize(map: LeafletMap): Point {
  return map.getSize().subtract([0, coveredFoot(map)]);
}

export function uncoveredGround(map: LeafletMap): LatLngBounds {
  return latLngBounds(map.containerPointToLatLng([0, 0]), map.containerPointToLatLng(uncoveredSize(map)));
}

interface Framing {
  maxZoom?: number;
  margin?: number;
  animate?: boolean;
}

export function frame(
  map: LeafletMap,
  ground: LatLngBounds,
  { maxZoom, margin = MARGIN, animate = false }: Framing = {},
): void {
  const upright = Math.min(margin, uncoveredSize(map).y / 4);
  map.fitBounds(ground, {
    paddingTopLeft: [margin, upright],
    paddingBottomRight: [margin, upright + coveredFoot(map)],
    maxZoom,
    animate: animate && !prefersReducedMotion(),
  });
}

/** Moves the map no more than it must, to keep a position clear of a row of cards. */
export function bringIntoView(map: LeafletMap, position: Position): void {
  map.panInside(toLeaflet(position), {
    paddingTopLeft: [MARGIN, MARGIN * 1.5],
    paddingBottomRight: [MARGIN * 1.5, MARGIN / 2 + CARDS_HEIGHT],
    animate: !prefersReducedMotion(),
  });
}

export const groundIn = ([south, west, north, east]: Box): LatLngBounds =>
  latLngBounds([south, west], [north, east]);

/** To four decimals, which are about 10 m and keep an address short. */
export function boxAround(ground: LatLngBounds): Box {
  const edges = [ground.getSouth(), ground.getWest(), ground.getNorth(), ground.getEast()];
  return edges.map((degrees, at) => {
    const most = at % 2 === 0 ? 90 : 180;
    return Number(Math.min(Math.max(degrees, -most), most).toFixed(4));
  }) as Box;
}

/** Shows the area that was searched, or else all that was found. */
export function frameSearch(map: LeafletMap, query: Query, { overview, reaches }: MapData): void {
  const [corners, box] = [readPolygon(query.polygon), readBounds(query.bounds)];
  if (corners) return frame(map, latLngBounds(corners.map(toLeaflet)), { margin: 24 });
  // A box from this very screen, once rounded, may be a hair too large for it.
  if (box) return frame(map, groundIn(box), { margin: -8, maxZoom: 17 });
  if (overview.bounds) return frame(map, groundIn(overview.bounds), { maxZoom: 14 });
  const [reach] = reaches;
  frame(map, reach ? latLng(toLeaflet(reach.centre)).toBounds(reach.km * 2000) : NIGERIA, { margin: 0 });
}
