import { EllipsisVertical, Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { OpenDialog } from '../../ui/dialog.tsx';
import { Menu } from '../../ui/menu.tsx';

/** Edit and Delete. The page's route handles the `delete` intent. */
export function ListingMenu({ id, title }: { id: number; title: string }): ReactElement {
  return (
    <>
      <Menu
        label={`Actions for ${title}`}
        button={<EllipsisVertical />}
        buttonClassName="icon-button raised sm:shadow-none"
        className="absolute top-2 right-2"
      >
        <Link to={`/properties/edit/${id}`} className="menu-item">
          <Pencil /> Edit
        </Link>
        <OpenDialog dialog={`delete-${id}`} className="menu-item text-danger">
          <Trash2 /> Delete
        </OpenDialog>
      </Menu>
      <ConfirmDialog
        id={`delete-${id}`}
        title="Delete"
        question="Are you sure you want to Delete this property ?"
        confirmLabel="Yes, Delete"
        busyLabel="Deleting..."
        intent="delete"
        recordId={id}
        staysOnPage
      />
    </>
  );
}
