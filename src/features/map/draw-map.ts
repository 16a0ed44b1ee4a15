// Loaded on demand: only types may be imported from here.
import { circle, divIcon, map as leafletMap, marker, type LatLng } from 'leaflet';
import 'leaflet/dist/leaflet.css';
import './draw-map.css';
import { prefersReducedMotion } from '../../ui/preferences.ts';
import type { Point } from './point.ts';
import type { View } from './state-views.ts';
import { toLeaflet } from './to-leaflet.ts';
import { addWatchedTiles } from './watched-tiles.ts';

/** Rounding to two decimals moves a pin by up to 790 m, so the property is always inside. The others are a guide. */
const AREA_METRES = { pin: 900, area: 2000, town: 4500 };
export type Area = keyof typeof AREA_METRES;
const STREET_ZOOM = 16;
const PIN =
  '<svg viewBox="0 0 44 44" aria-hidden="true"><path d="M22 43C12 32 7 25 7 17a15 15 0 0 1 30 0c0 8-5 15-15 26Z"/><circle cx="22" cy="17" r="5.5"/></svg>';

interface Drawing {
  address: string;
  view: View;
  /** Told whether any tile now on show is missing. */
  onTiles: (areMissing: boolean) => void;
  /** Makes the pin movable. */
  onPick?: (point: Point) => void;
}

export interface DrawnMap {
  mark: (point: Point | undefined, kind?: Area) => void;
  look: (view: View) => void;
  retry: () => void;
  remove: () => void;
}

export function drawMap(element: HTMLElement, { address, view, onTiles, onPick }: Drawing): DrawnMap {
  const isAnimated = !prefersReducedMotion();
  const map = leafletMap(element, {
    center: toLeaflet(view.centre),
    zoom: view.zoom,
    minZoom: 5,
    // Leaflet's control takes markup, and the credit is an administrator's text.
    attributionControl: false,
    scrollWheelZoom: false,
    zoomAnimation: isAnimated,
    fadeAnimation: isAnimated,
    inertia: isAnimated,
  });

  const tiles = addWatchedTiles(map, address, onTiles);

  const area = circle([0, 0], { radius: AREA_METRES.pin, className: 'map-area', interactive: false });
  const pin = marker([0, 0], {
    icon: divIcon({ html: PIN, className: 'map-pin', iconSize: [44, 44], iconAnchor: [22, 43] }),
    draggable: Boolean(onPick),
    interactive: Boolean(onPick),
    autoPan: true,
    keyboard: false,
  });

  if (onPick) {
    const pick = ({ lat, lng }: LatLng): void => onPick({ latitude: lat, longitude: lng });
    map.on('click', ({ latlng }) => pick(latlng));
    map.on('keydown', ({ originalEvent: event }) => {
      if (event.target !== element || !['Enter', ' '].includes(event.key)) return;
      event.preventDefault();
      pick(map.getCenter());
    });
    // The pin goes back until its new place is accepted and marked.
    let start = pin.getLatLng();
    pin.on('dragstart', () => (start = pin.getLatLng()));
    pin.on('dragend', () => {
      const end = pin.getLatLng();
      pin.setLatLng(start);
      pick(end);
    });
  }

  // A folded section has no size until it is opened.
  const sizing = new ResizeObserver(() => element.clientWidth && map.invalidateSize());
  sizing.observe(element);

  return {
    mark(point, kind) {
      (kind ? pin : area).remove();
      const shape = kind
        ? area.setRadius(AREA_METRES[kind]).setStyle({ dashArray: kind === 'pin' ? undefined : '6 7' })
        : pin;
      if (!point) return void shape.remove();
      shape.setLatLng(toLeaflet(point)).addTo(map);
      if (!map.getBounds().contains(toLeaflet(point))) {
        map.setView(toLeaflet(point), STREET_ZOOM, { animate: false });
      }
    },
    look: ({ centre, zoom }) => void map.setView(toLeaflet(centre), zoom, { animate: false }),
    retry: tiles.retry,
    remove() {
      tiles.stop();
      sizing.disconnect();
      map.remove();
    },
  };
}
