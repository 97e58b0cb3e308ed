import * as v from 'valibot';
import { Id, whole } from '../schema/basics';
import { request } from './request';

export interface PhonesPlace {
  address: string;
  port: number;
}

/** A character of the open campaign, as the DM's panel lists it. */
export interface PhoneSeat {
  creatureId: string;
  name: string;
  /** What its QR code holds. Null until it is given one. */
  link: string | null;
  connected: boolean;
  /** The roll that its phone is asking for. */
  asked: string | null;
  /** Newest first. */
  sent: string[];
}

export interface PhonesState extends PhonesPlace {
  seats: PhoneSeat[];
  /** `wanted` while a prepared fight lacks the initiative of someone with a code. */
  initiative: 'wanted' | 'called' | null;
}

export interface PhonesChoices {
  /** The one to offer comes first. */
  networks: { address: string; label: string }[];
  port: number;
}

const nothing = v.void();
const character = v.object({ creatureId: Id });

export const phoneRequests = {
  /** Null while phones are off. */
  'phones.state': request<PhonesState | null>()(nothing),
  'phones.choices': request<PhonesChoices>()(nothing),
  /** Port 0 takes any that is free. */
  'phones.turnOn': request<void>()(v.object({ address: v.string(), port: whole(0, 65_535) })),
  'phones.turnOff': request<void>()(nothing),
  'phones.invite': request<void>()(character),
  'phones.revoke': request<void>()(character),
  'phones.callInitiative': request<void>()(v.object({ called: v.boolean() })),
};

export interface PhoneEvents {
  'phones.state': PhonesState | null;
  /** Comes just ahead of the change that a phone's answer made. */
  'phones.answered': { name: string; creatureId: string };
}
