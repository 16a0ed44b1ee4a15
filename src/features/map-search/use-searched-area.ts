import { circle, layerGroup, polygon, type LatLngTuple, type Map as LeafletMap } from 'leaflet';
import { useEffect } from 'react';
import { toLeaflet } from '../map/to-leaflet.ts';
import { readBounds, readPolygon } from '../search/shapes.ts';
import type { MapData } from './map-data.ts';

const corners = (south: number, west: number, north: number, east: number): LatLngTuple[] => [
  [south, west],
  [north, west],
  [north, east],
  [south, east],
];

/** Outlines the area of a search and shades the rest, so that empty ground outside it misleads nobody. */
export function useSearchedArea(
  map: LeafletMap | undefined,
  { polygon: shape, bounds }: { polygon: string; bounds: string },
  reaches: MapData['reaches'],
): void {
  useEffect(() => {
    if (!map) return;
    const [drawn, box] = [readPolygon(shape)?.map(toLeaflet), readBounds(bounds)];
    const inside = drawn ?? (box && corners(...box));
    const edge = { className: 'map-edge', interactive: false };
    const layers = layerGroup([
      ...(inside
        ? [polygon([corners(-85, -180, 85, 180), inside], { ...edge, className: 'map-shade' })]
        : []),
      ...(drawn ? [polygon(drawn, edge)] : []),
      ...reaches.map(({ centre, km }) => circle(toLeaflet(centre), { ...edge, radius: km * 1000 })),
    ]).addTo(map);
    return () => void layers.remove();
  }, [map, shape, bounds, reaches]);
}
