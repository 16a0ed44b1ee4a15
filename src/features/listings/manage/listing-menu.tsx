import {
  BadgeCheck,
  Copy,
  EllipsisVertical,
  FileText,
  Handshake,
  History,
  Image,
  LandPlot,
  Pencil,
  Trash2,
  UserSearch,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { AVAILABILITIES, fitsDeal, HIDDEN, ON_THE_MARKET } from '../../../domain/property-kinds.ts';
import { capitalise } from '../../../lib/text.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { OpenDialog } from '../../../ui/dialog.tsx';
import { Editing, useWasAsked } from '../../../ui/editing.tsx';
import { ActionForm } from '../../../ui/form.tsx';
import { GoAhead } from '../../../ui/go-ahead.tsx';
import { Menu } from '../../../ui/menu.tsx';
import { FlyerLink } from '../flyer/flyer-link.tsx';
import type { ListingSummary } from '../model/listing.ts';
import { availabilityPart } from './availability-part.ts';

function closeMenu(form: HTMLFormElement): void {
  const menu = form.closest('details');
  menu?.removeAttribute('open');
  menu?.querySelector('summary')?.focus();
}

/** The page's route handles the intents. */
export function ListingMenu({
  listing,
}: {
  listing: ListingSummary & { lack: string | null; isEstate: boolean };
}): ReactElement {
  const { id, title, status, availability, lack } = listing;
  const choices = AVAILABILITIES.filter((name) => name !== availability && fitsDeal(status, name));
  return (
    <>
      <Menu
        label={`Actions for ${title}`}
        button={<EllipsisVertical />}
        buttonClassName="icon-button raised sm:shadow-off"
        className="absolute top-2 right-2"
        startsOpen={useWasAsked('mark', id)}
      >
        <Link to={`/properties/edit/${id}`} className="menu-item">
          <Pencil /> Edit
        </Link>
        {!HIDDEN.includes(availability) && (
          <FlyerLink listingId={id} className="menu-item">
            <Image /> Flyer
          </FlyerLink>
        )}
        {listing.property_type === 'land' && status === 'For Sale' && (
          <Link to={`/settings/estates/${id}${listing.isEstate ? '' : '/terms'}`} className="menu-item">
            <LandPlot /> {listing.isEstate ? 'Plots and prices' : 'Make it an estate'}
          </Link>
        )}
        {status === 'For Sale' && !listing.isEstate && ON_THE_MARKET.includes(availability) && (
          <Link to={`/settings/sales/new?property=${id}`} className="menu-item">
            <Handshake /> Make a sale
          </Link>
        )}
        {availability === 'available' && (
          <Link to={`/settings/requests?property=${id}`} className="menu-item">
            <UserSearch /> Who is waiting
          </Link>
        )}
        <ActionForm intent="duplicate" recordId={id}>
          <button className="menu-item">
            <Copy /> Duplicate
          </button>
        </ActionForm>
        <Link to={`/settings/my-properties/${id}/papers`} className="menu-item">
          <FileText /> Papers
        </Link>
        <Link to={`/settings/my-properties/${id}/history`} className="menu-item">
          <History /> History
        </Link>
        {ON_THE_MARKET.includes(availability) && (
          <ActionForm intent="confirm" recordId={id} staysOnPage onSuccess={closeMenu}>
            <button className="menu-item">
              <BadgeCheck /> Still available
            </button>
          </ActionForm>
        )}
        <ActionForm intent="mark" recordId={id} staysOnPage onSuccess={closeMenu} className="w-60">
          <Editing parts={availabilityPart(listing)} pressed="availability" />
          <div className="my-2 grid w-60 grid-cols-2 gap-2 border-y border-line px-1 py-3">
            <p className="col-span-2 px-2 text-xs font-bold text-muted">Mark as</p>
            <GoAhead
              name="allow_incomplete"
              label="Publish it anyway"
              warning={lack && `It has ${lack} yet`}
              className="col-span-2 px-3"
            />
            {choices.map((name) => (
              <button
                key={name}
                name="availability"
                value={name}
                aria-label={`Mark as ${name}`}
                className="chip justify-center px-2"
              >
                {capitalise(name)}
              </button>
            ))}
          </div>
        </ActionForm>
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
