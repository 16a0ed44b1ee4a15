import { useEffect, useEffectEvent, useState } from 'react';

const PAUSE = 500;

interface Typed<T> {
  /** The value in the address. */
  value: T;
  read: (text: string) => T;
  write: (value: T) => string;
  apply: (value: T) => void;
}

/** The text of a box whose value applies once the typing pauses, and which follows the address. */
export function useTyped<T>({ value, read, write, apply }: Typed<T>): [string, (text: string) => void] {
  const [text, setText] = useState(write(value));
  const [followed, setFollowed] = useState(value);
  if (value !== followed) {
    setFollowed(value);
    if (value !== read(text)) setText(write(value));
  }
  const settle = useEffectEvent(() => read(text) !== value && apply(read(text)));
  useEffect(() => {
    const timer = setTimeout(settle, PAUSE);
    return () => clearTimeout(timer);
  }, [text]);
  return [text, setText];
}
