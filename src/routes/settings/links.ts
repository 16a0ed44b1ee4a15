import {
  ArrowDownUp,
  BellRing,
  Building2,
  CalendarDays,
  Camera,
  ChartColumn,
  Contact,
  DatabaseBackup,
  Inbox,
  KeyRound,
  Mails,
  PencilRuler,
  Send,
  ShieldCheck,
  UserPlus,
  UserRound,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { Role } from '../../features/accounts/actor.ts';

type SettingsLink = [label: string, to: string, icon: LucideIcon];

const FOR_STAFF: SettingsLink[] = [
  ['Personal Info', '/settings', UserRound],
  ['Password and Security', '/settings/password-security', KeyRound],
  ['Update Photo', '/settings/update-photo', Camera],
  ['Overview', '/settings/overview', ChartColumn],
  ['My Properties', '/settings/my-properties', Building2],
  ['Inbox', '/settings/inbox', Inbox],
  ['Inspections', '/settings/inspections', CalendarDays],
  ['Import and Export', '/settings/import', ArrowDownUp],
  ['Add Agent', '/settings/add-agent', UserPlus],
  ['Manage Agents', '/settings/agents', Contact],
];

const FOR_ADMINISTRATORS: SettingsLink[] = [
  ['Team', '/settings/team', Users],
  ['Site Content', '/settings/site', PencilRuler],
  ['Alerts', '/settings/alerts', BellRing],
  ['Subscribers', '/settings/subscribers', Mails],
  ['Personal Data', '/settings/people', ShieldCheck],
  ['Outbox', '/settings/outbox', Send],
  ['Backups', '/settings/backups', DatabaseBackup],
];

export function settingsLinks(role: Role): SettingsLink[] {
  return role === 'admin' ? [...FOR_STAFF, ...FOR_ADMINISTRATORS] : FOR_STAFF;
}
