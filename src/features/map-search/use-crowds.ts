import type { Map as LeafletMap } from 'leaflet';
import { useMemo, useState } from 'react';
import { toLeaflet } from '../map/to-leaflet.ts';
import type { MapAnswer } from '../search/map.server.ts';
import { searchPath, type Query } from '../search/query.ts';
import { readBounds, type Box } from '../search/shapes.ts';
import { holds, isOnePoint, overlap } from './boxes.ts';
import { boxOf, crowdsOf, type Crowd } from './crowds.ts';
import { boxAround, groundIn } from './framing.ts';
import type { Camera } from './kept-view.ts';
import { useAnswer, type Answer } from './use-answer.ts';

/** Of the view's size on each side, so that a small move needs no request. */
const AHEAD = 0.25;
/** Pixels for each marker, and what the API takes as `across`. */
const SPACING = { pixels: 64, least: 3, most: 20 };

interface CloseUp {
  filters: string;
  zoom: number;
  box: Box;
  address: string;
}

interface Looking {
  map: LeafletMap | undefined;
  camera: Camera | undefined;
  query: Query;
  filters: string;
  overview: MapAnswer;
}

/** What to ask for, if some cluster in view could be parted further than the overview has it. */
function closeUpFor({ map, camera, query, filters, overview }: Looking, last?: CloseUp): CloseUp | undefined {
  if (!map || !camera || !overview.bounds) return undefined;
  const view = boxAround(map.getBounds());
  const mayPart = overview.markers.some(
    ({ bounds }) => bounds && !isOnePoint(bounds) && overlap(bounds, view),
  );
  if (!mayPart || holds(view, overview.bounds)) return undefined;
  if (last?.filters === filters && last.zoom === camera.zoom && holds(last.box, view)) return last;

  const box = boxAround(map.getBounds().pad(AHEAD));
  const asked = overlap(box, readBounds(query.bounds) ?? box) ?? box;
  const ground = groundIn(asked);
  const width = map.project(ground.getNorthEast()).x - map.project(ground.getNorthWest()).x;
  const across = Math.min(Math.max(Math.round(width / SPACING.pixels), SPACING.least), SPACING.most);
  const search = { ...query, bounds: asked.join(), page: 1, sortBy: undefined, view: undefined };
  return { filters, zoom: camera.zoom, box, address: searchPath(search, `/api/map?across=${across}`) };
}

/** The markers on screen. Until a closer look has come, or if it fails, the coarser ones stay. */
export function useCrowds(looking: Looking): { crowds: Crowd[]; closer: Answer<MapAnswer> } {
  const { map, camera, filters, overview } = looking;
  const [wanted, setWanted] = useState<CloseUp>();
  const next = closeUpFor(looking, wanted);
  if (next?.address !== wanted?.address) setWanted(next);
  const closer = useAnswer<MapAnswer>(wanted?.address);
  const [shown, setShown] = useState<{ of: CloseUp; answer: MapAnswer }>();
  if (wanted && closer.body && shown?.answer !== closer.body) setShown({ of: wanted, answer: closer.body });
  const detail = wanted && shown?.of.filters === filters ? shown : undefined;

  const crowds = useMemo(() => {
    if (!map || !camera) return [];
    const beyond = overview.markers.filter((marker) => !detail || !overlap(boxOf(marker), detail.of.box));
    const near = map.getBounds().pad(AHEAD);
    const markers = [...(detail?.answer.markers ?? []), ...beyond];
    const all = crowdsOf(markers, (point) => map.project(toLeaflet(point), camera.zoom));
    return all.filter((crowd) => near.contains(toLeaflet(crowd)));
  }, [map, camera, overview, detail]);
  return { crowds, closer };
}
