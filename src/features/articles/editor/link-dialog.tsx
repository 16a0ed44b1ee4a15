import { useState, type ReactElement, type SyntheticEvent } from 'react';
import { Dialog } from '../../../ui/dialog.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { linkAddress } from '../text/addresses.ts';
import { addLink } from './marks.ts';
import type { Edit } from './text-box.ts';
import { DialogButtons, dialogOf, Problem, TOOL_DIALOGS } from './tool-dialog.tsx';

interface LinkDialogProps {
  /** It starts as the selected text. */
  words: string;
  setWords: (words: string) => void;
  edit: Edit;
}

export function LinkDialog({ words, setWords, edit }: LinkDialogProps): ReactElement {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const add = (event: SyntheticEvent): void => {
    event.preventDefault();
    const address = linkAddress(typed.trim());
    if (!address) return setProblem('That is not a web address. One looks like www.example.com.');
    dialogOf('link')?.close();
    edit((selected) => addLink(selected, words.trim(), address));
  };
  const clear = (): void => {
    setTyped('');
    setProblem(undefined);
  };
  return (
    <Dialog id={TOOL_DIALOGS.link} title="Add a link" onClose={clear}>
      <form onSubmit={add} className="grid gap-4">
        <TextField
          name="address"
          label="Web address"
          inputMode="url"
          autoCapitalize="none"
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Problem text={problem} />
        <TextField
          name="words"
          label="Words to tap"
          autoComplete="off"
          value={words}
          onChange={({ target }) => setWords(target.value)}
        />
        <DialogButtons label="Add link" />
      </form>
    </Dialog>
  );
}
