import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Screens } from '../../electron/players/screens';

// A virtual display cannot be plugged or unplugged, so screens and windows are stand-ins here.
const computer = vi.hoisted(() => ({ displays: [], players: [], screen: null }));
vi.mock('electron', () => ({
  get screen() {
    return computer.screen;
  },
}));
vi.mock('../../electron/shell/windows', () => ({ windowsOf: () => computer.players }));

const display = (id, x, internal = false) => ({
  id,
  internal,
  workArea: { x, y: 0, width: 2000, height: 1000 },
});
const under = ({ x }) =>
  computer.displays.find(({ workArea }) => x >= workArea.x && x < workArea.x + 2000) ??
  computer.displays[0];

class Window extends EventEmitter {
  bounds = { x: 100, y: 0, width: 900, height: 500 };
  fullScreen = false;
  minimized = false;
  getBounds = () => this.bounds;
  getNormalBounds = () => this.bounds;
  isDestroyed = () => false;
  isMaximized = () => false;
  isMinimized = () => this.minimized;
  isFullScreen = () => this.fullScreen;
  minimize = () => (this.minimized = true);
  restore = () => (this.minimized = false);
  setBounds(bounds) {
    if (!this.fullScreen) this.bounds = { ...this.bounds, ...bounds };
    this.emit('move');
  }
  setFullScreen(on) {
    this.fullScreen = on;
    if (!on) this.emit('leave-full-screen');
  }
  get place() {
    return [under(this.bounds).id, this.fullScreen];
  }
}

const laptop = display('laptop', 0, true);
const tv = display('tv', 2000);
let dm, players;

function plug(event, ...displays) {
  computer.displays = displays;
  computer.screen.emit(event);
}
const settle = () => vi.runAllTimers();

beforeEach(() => {
  vi.useFakeTimers();
  [dm, players] = [new Window(), new Window()];
  computer.displays = [laptop];
  computer.players = [players];
  computer.screen = Object.assign(new EventEmitter(), {
    getAllDisplays: () => computer.displays,
    getDisplayMatching: under,
  });
  new Screens(dm).follow(players);
});
afterEach(() => vi.useRealTimers());

test('the players’ window fills a screen that is plugged in, and leaves full screen when it goes', () => {
  plug('display-added', laptop, tv);
  settle();
  expect([dm.place, players.place]).toEqual([
    ['laptop', false],
    ['tv', true],
  ]);
  plug('display-removed', laptop);
  settle();
  expect([dm.place, players.place]).toEqual([
    ['laptop', false],
    ['laptop', false],
  ]);
});

test('a new screen that takes over the laptop’s coordinates does not get the DM’s window', () => {
  computer.players = [];
  plug('display-added', display('tv', 0), display('laptop', 2000, true));
  expect(dm.place[0]).toBe('laptop');
});

test('the DM’s window comes back when the system moves it, before or after telling', () => {
  dm.setBounds({ x: 2100 });
  plug('display-added', laptop, tv);
  expect(dm.place[0]).toBe('laptop');
  dm.setBounds({ x: 2100 });
  expect(dm.place[0]).toBe('laptop');
  settle();
  expect(dm.place[0]).toBe('laptop');
});

test('a screen that the DM dragged the window to stays the DM’s', () => {
  computer.players = [];
  plug('display-added', laptop, display('monitor', 4000));
  settle();
  dm.setBounds({ x: 4100 });
  settle();
  plug('display-added', laptop, tv, display('monitor', 4000));
  settle();
  expect(dm.place[0]).toBe('monitor');
});

test('with only the players’ screen left, the DM’s window is put away until another comes', () => {
  plug('display-added', laptop, tv);
  settle();
  plug('display-removed', tv);
  settle();
  expect([dm.minimized, players.place]).toEqual([true, ['tv', true]]);
  plug('display-added', tv, laptop);
  settle();
  expect([dm.minimized, dm.place[0]]).toEqual([false, 'laptop']);
});
