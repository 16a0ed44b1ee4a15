import { map as leafletMap, type Map as LeafletMap } from 'leaflet';
import { useCallback, useEffect, useRef, useState, type RefCallback } from 'react';
import { prefersReducedMotion } from '../../ui/preferences.ts';
import { addWatchedTiles, type WatchedTiles } from '../map/watched-tiles.ts';

export const MIN_ZOOM = 5;
export const MAX_ZOOM = 18;
/** Milliseconds. */
const LONGEST_ZOOM = 400;

export interface Leaflet {
  canvas: RefCallback<HTMLDivElement>;
  /** It has no view until `useCamera` gives it one, and asks for no tile before that. */
  map?: LeafletMap;
  lacksTiles: boolean;
  retryTiles: () => void;
}

export function useLeaflet(tileAddress: string): Leaflet {
  const [map, setMap] = useState<LeafletMap>();
  const [lacksTiles, setLacksTiles] = useState(false);
  const tiles = useRef<WatchedTiles>(undefined);

  const canvas = useCallback((holder: HTMLDivElement) => {
    // An element of its own, since the map outlives its place in the page.
    const element = holder.appendChild(document.createElement('div'));
    element.className = 'map-canvas';
    element.setAttribute('role', 'group');
    element.setAttribute('aria-label', 'Map. Arrow keys move it, and plus and minus zoom.');
    const made = leafletMap(element, {
      minZoom: MIN_ZOOM,
      maxZoom: MAX_ZOOM,
      // Wide of Nigeria, and well short of the degrees that the server refuses.
      maxBounds: [
        [-25, -35],
        [40, 50],
      ],
      attributionControl: false,
      zoomControl: false,
      zoomAnimation: !prefersReducedMotion(),
      fadeAnimation: !prefersReducedMotion(),
      inertia: !prefersReducedMotion(),
    });
    const sizing = new ResizeObserver(() => element.clientWidth && made.invalidateSize());
    sizing.observe(element);
    setMap(made);
    return () => {
      sizing.disconnect();
      element.remove();
      // Leaflet throws if it is removed in the middle of a zoom.
      setTimeout(() => made.remove(), LONGEST_ZOOM);
    };
  }, []);

  useEffect(() => {
    if (!map) return;
    tiles.current = addWatchedTiles(map, tileAddress, setLacksTiles);
    return tiles.current.stop;
  }, [map, tileAddress]);

  return { canvas, map, lacksTiles, retryTiles: () => tiles.current?.retry() };
}
