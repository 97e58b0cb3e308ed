import type { PhonesState } from '@shared/ipc/phones';
import { Refusal } from '@shared/refusal';
import { handle, send } from '../../shell/ipc';
import type { Service } from './service';

/** This file is all of phones that loads while they are off. */
export function servePhones(): void {
  let service: Service | undefined;
  let starting = false;
  const tell = (state: PhonesState | null) => send('dm', 'phones.state', state);

  function phones() {
    if (!service) throw new Refusal('Turn phones on first.');
    return service.phones;
  }

  handle({
    'phones.state': () => service?.phones.state() ?? null,
    'phones.choices': async () => (await import('./choices')).choices(),
    'phones.turnOn': async (place) => {
      if (service || starting) return;
      starting = true;
      try {
        service = await (await import('./service')).startService(place, tell);
        tell(service.phones.state());
      } finally {
        starting = false;
      }
    },
    'phones.turnOff': () => {
      service?.stop();
      service = undefined;
      tell(null);
    },
    'phones.invite': ({ creatureId }) => phones().invite(creatureId),
    'phones.revoke': ({ creatureId }) => phones().revoke(creatureId),
    'phones.callInitiative': ({ called }) => phones().callInitiative(called),
  });
}
