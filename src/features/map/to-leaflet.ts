import type { LatLngTuple } from 'leaflet';
import type { Point } from './point.ts';

export const toLeaflet = ({ latitude, longitude }: Point): LatLngTuple => [latitude, longitude];
