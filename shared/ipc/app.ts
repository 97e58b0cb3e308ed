import * as v from 'valibot';
import { SettingsSchema, type Settings } from '../settings';
import { request } from './request';

export type MenuAction =
  | 'undo'
  | 'redo'
  | `screen.${'encounter' | 'party' | 'library' | 'print' | 'campaign'}`
  | 'campaign.new'
  | 'import'
  | 'export'
  | 'players'
  | 'phones'
  | 'palette'
  | 'manual'
  | 'keys'
  | 'about';

export interface About {
  version: string;
  electron: string;
  dataFolder: string;
}

export const appRequests = {
  'settings.get': request<Settings>()(v.void()),
  // A page never names a path for main to write to: main sets the backup folder, from a dialog.
  'settings.set': request<Settings>()(
    v.partial(v.omit(SettingsSchema, ['window', 'backupFolder'])),
  ),
  'app.about': request<About>()(v.void()),
};

export interface AppEvents {
  menu: MenuAction;
  settings: Settings;
}
