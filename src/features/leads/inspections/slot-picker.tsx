import { useState, type ComponentProps, type ReactElement } from 'react';
import { FieldError, useInitial } from '../../../ui/fields.tsx';
import { useHydrated } from '../../../ui/use-hydrated.ts';
import type { OpenDay } from './inspection.ts';
import { clockIn, formatDay, formatWhen, formatWhenIn, instantOf } from './times.ts';
import { useOwnZone } from './use-own-zone.ts';

function Choice({ children, className = '', ...input }: ComponentProps<'input'>): ReactElement {
  return (
    <label className={`relative grid ${className}`}>
      <input
        type="radio"
        className="peer absolute inset-0 size-full cursor-pointer appearance-none rounded-control"
        {...input}
      />
      <span className="grid min-h-11 content-center rounded-control border border-edge px-1 py-1.5 text-center text-xs peer-checked:border-forest peer-checked:bg-forest peer-checked:text-white">
        {children}
      </span>
    </label>
  );
}

/** Without scripts it offers every time that any day has, and the server says if the pair is not open. */
export function SlotPicker({ days }: { days: OpenDay[] }): ReactElement {
  const [day, setDay] = useState(useInitial('day', days[0]?.day));
  const [time, setTime] = useState(useInitial('time'));
  const zone = useOwnZone();
  const ofDay = days.find((open) => open.day === day)?.times;
  const times = (useHydrated() && ofDay) || [...new Set(days.flatMap((open) => open.times))].sort();
  const chosen = ofDay?.includes(time) && instantOf(day, time);
  // A column for each weekday that is open, so that the days line up as in a calendar.
  const columns = Math.max(new Set(days.map((open) => formatDay(open.day).slice(0, 3))).size, 4);
  const ownTime = chosen && formatWhenIn(zone, chosen);

  return (
    <>
      <input type="hidden" name="time_zone" value={zone ?? ''} />
      <fieldset className="col-span-full min-w-0">
        <legend className="label">Day</legend>
        <div
          className="-m-1 flex gap-2 overflow-x-auto p-1 sm:grid"
          style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
        >
          {days.map((open) => {
            const [weekday, date, month] = formatDay(open.day).split(' ');
            return (
              <Choice
                key={open.day}
                name="day"
                value={open.day}
                checked={open.day === day}
                onChange={() => setDay(open.day)}
                className="min-w-14 shrink-0"
              >
                {weekday} <b className="text-lg leading-tight">{date}</b> {month}
              </Choice>
            );
          })}
        </div>
        <FieldError name="day" />
      </fieldset>
      <fieldset className="col-span-full min-w-0">
        <legend className="label">
          Time <span className="font-normal text-muted">in West Africa Time (UTC+1)</span>
        </legend>
        <div className="grid grid-cols-3 gap-2 sm:grid-cols-4">
          {times.map((option) => {
            const own = ofDay && clockIn(zone, instantOf(day, option));
            return (
              <Choice
                key={option}
                name="time"
                value={option}
                checked={option === time}
                onChange={() => setTime(option)}
              >
                <b className="text-base">{option}</b>{' '}
                {own && `${own.day === day ? '' : formatDay(own.day).slice(0, 4)}${own.time} yours`}
              </Choice>
            );
          })}
        </div>
        <FieldError name="time" />
        <div aria-live="polite">
          {zone && chosen && (
            <p className="mt-3 rounded-control bg-mint px-4 py-3 text-sm">
              <b className="block">{`${formatWhen(chosen)} West Africa Time`}</b>
              {ownTime && `${ownTime} your time`}
            </p>
          )}
        </div>
      </fieldset>
    </>
  );
}
