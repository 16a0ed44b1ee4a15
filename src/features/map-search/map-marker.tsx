import { divIcon, DomEvent, marker as leafletMarker, type Map as LeafletMap } from 'leaflet';
import { useEffect, useLayoutEffect, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { plural } from '../../lib/text.ts';
import { toLeaflet } from '../map/to-leaflet.ts';
import type { Crowd } from './crowds.ts';
import type { MapCard } from './map-data.ts';
import { MAX_ZOOM } from './use-leaflet.ts';

/** Pixels between two markers that no longer touch, whatever their prices. */
const APART = 110;

/** Whether zooming in would break a cluster up. */
export function canPart(map: LeafletMap, { box: [south, west, north, east] }: Crowd): boolean {
  const span = map.project([south, west], MAX_ZOOM).distanceTo(map.project([north, east], MAX_ZOOM));
  return map.getZoom() < MAX_ZOOM && span > APART;
}

function nameOf(map: LeafletMap, crowd: Crowd, card: MapCard | undefined): string {
  const town = card?.listing.town;
  const parts =
    crowd.count === 1
      ? [crowd.text, card?.listing.title, town, crowd.isApproximate && 'approximate spot']
      : [
          plural(crowd.count, 'property', 'properties'),
          town && `such as in ${town}`,
          crowd.isApproximate && 'approximate spots',
          canPart(map, crowd) ? 'zoom in' : 'show them',
        ];
  return parts.filter(Boolean).join(', ');
}

interface MapMarkerProps {
  map: LeafletMap;
  crowd: Crowd;
  /** One of its listings, if the page has one. */
  card?: MapCard;
  isMarked: boolean;
  onPoint: (isPointed: boolean) => void;
  onPress: () => void;
}

/** A real button, which Leaflet only keeps in place. */
export function MapMarker({ map, crowd, card, isMarked, onPoint, onPress }: MapMarkerProps): ReactElement {
  const [holder] = useState(() => document.createElement('div'));
  const [pin] = useState(() =>
    leafletMarker(toLeaflet(crowd), {
      icon: divIcon({ html: holder, className: 'map-holder', iconSize: [0, 0] }),
      keyboard: false,
    }),
  );
  // Its clean-up must run while the button still has the focus.
  useLayoutEffect(() => {
    pin.addTo(map);
    // A double tap on a marker is not one on the map.
    DomEvent.on(holder, 'dblclick', DomEvent.stopPropagation);
    return () => {
      if (holder.contains(document.activeElement)) map.getContainer().focus({ preventScroll: true });
      pin.remove();
    };
  }, [map, pin, holder]);
  useEffect(() => void pin.setZIndexOffset(isMarked ? 1000 : 0), [pin, isMarked]);

  const [pressedAt, setPressedAt] = useState<[number, number]>([0, 0]);
  return createPortal(
    <button
      type="button"
      className="map-marker"
      aria-label={nameOf(map, crowd, card)}
      tabIndex={map.getBounds().contains(toLeaflet(crowd)) ? undefined : -1}
      data-cluster={crowd.count > 1 || undefined}
      data-approximate={crowd.isApproximate || undefined}
      data-marked={isMarked || undefined}
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onPoint(true)}
      onPointerLeave={() => onPoint(false)}
      onFocus={() => onPoint(true)}
      onBlur={() => onPoint(false)}
      onPointerDown={({ clientX, clientY }) => setPressedAt([clientX, clientY])}
      onClick={({ detail, clientX, clientY }) => {
        // A drag that began on a marker ends in a click on it.
        if (detail === 0 || Math.hypot(clientX - pressedAt[0], clientY - pressedAt[1]) < 12) onPress();
      }}
    >
      <span>{crowd.text}</span>
    </button>,
    holder,
  );
}
