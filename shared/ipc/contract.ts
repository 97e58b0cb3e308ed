import type * as v from 'valibot';
import { appRequests, type AppEvents } from './app';
import { backupRequests, type BackupEvents } from './backups';
import { bookRequests, type BookEvents } from './books';
import { transferRequests, type TransferEvents } from './transfer';
import { forecastRequests, type ForecastEvents } from './forecast';
import { phoneRequests, type PhoneEvents } from './phones';
import { playerRequests, type PlayerEvents } from './player';
import { printRequests } from './print';
import { recapRequests } from './recap';
import { campaignRequests, type CampaignEvents } from './campaign';
import { libraryRequests, type LibraryEvents } from './library';

/** Everything that a page may ask of the main process, one domain to a line. */
export const requests = {
  ...appRequests,
  ...backupRequests,
  ...phoneRequests,
  ...playerRequests,
  ...printRequests,
  ...forecastRequests,
  ...recapRequests,
  ...campaignRequests,
  ...transferRequests,
  ...libraryRequests,
  ...bookRequests,
};

/** Everything that the main process tells a page. */
// prettier-ignore
export type Events =
  & LibraryEvents
  & BookEvents
  & CampaignEvents
  & BackupEvents
  & ForecastEvents
  & PhoneEvents
  & PlayerEvents
  & TransferEvents
  & AppEvents;

type Requests = typeof requests;

export type RequestName = keyof Requests;
export type Payload<Name extends RequestName> = v.InferInput<Requests[Name]['input']>;
export type Reply<Name extends RequestName> = NonNullable<Requests[Name]['reply']>['value'];

export type Handlers = {
  [Name in RequestName]: (
    payload: v.InferOutput<Requests[Name]['input']>,
  ) => Reply<Name> | Promise<Reply<Name>>;
};
