import { useLayoutEffect } from 'react';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** A function that enters the control's present value again, if someone has changed it. */
function replayOf(control: Control): (() => void) | undefined {
  const announce = (): void => void control.dispatchEvent(new Event('change', { bubbles: true }));
  const { value } = control;
  if (control instanceof HTMLSelectElement) {
    const initial = [...control.options].find((option) => option.defaultSelected) ?? control.options[0];
    if (!initial || value === initial.value) return undefined;
    return () => {
      control.value = value;
      announce();
    };
  }
  if (control instanceof HTMLInputElement && ['checkbox', 'radio'].includes(control.type)) {
    const { checked } = control;
    if (checked === control.defaultChecked || (control.type === 'radio' && !checked)) return undefined;
    return () => {
      control.checked = !checked;
      control.click();
    };
  }
  if (value === control.defaultValue || control.type === 'password') return undefined;
  if (control.type === 'file') return announce;
  return () => {
    const { selectionStart, selectionEnd } = control;
    // React ignores an event unless the value differs from the last one set through the element.
    control.value = control.defaultValue;
    Reflect.set(Object.getPrototypeOf(control) as object, 'value', value, control);
    if (selectionStart !== null && control.matches(':focus'))
      control.setSelectionRange(selectionStart, selectionEnd);
    announce();
  };
}

let guarded: HTMLTextAreaElement[] = [];

/** Call before hydrating, when React writes a text area's first text over what is there. `useEarlyInput` ends it. */
export function guardEarlyText(): void {
  guarded = [...document.querySelectorAll('textarea')];
  for (const area of guarded) {
    Object.defineProperty(area, 'value', {
      configurable: true,
      get: () => Reflect.get(HTMLTextAreaElement.prototype, 'value', area),
      set: () => undefined,
    });
  }
}

/** On a slow connection people fill in forms before the scripts arrive. This tells React what they entered. */
export function useEarlyInput(): void {
  useLayoutEffect(() => {
    for (const area of guarded.splice(0)) {
      const { value } = area;
      Reflect.deleteProperty(area, 'value');
      // Once set, it no longer follows its default, which is what React's write was for.
      area.value = value;
    }
    const controls = document.querySelectorAll<Control>('input:not([type=hidden]), select, textarea');
    // One at a time, so that each handler sees the state that the last one left.
    for (const control of controls) {
      const replay = replayOf(control);
      if (!replay) continue;
      const timer = setTimeout(replay);
      // React hears a key pressed meanwhile, and the replay would undo it.
      control.addEventListener('input', () => clearTimeout(timer), { once: true });
    }
  }, []);
}
