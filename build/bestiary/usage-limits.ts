import type { UsageLimit } from '@shared/schema/stat-block';

const recharge = (from: number): UsageLimit => ({ per: 'recharge', from });
const daily = (uses: number): UsageLimit => ({ per: 'day', uses });
const rest: UsageLimit = { per: 'rest', uses: 1 };

/** The first row whose monster and feature both match gives the limit. */
const limits: [monster: RegExp, feature: RegExp, limit: UsageLimit][] = [
  [/./, /^Legendary Resistance/, daily(3)],
  [/Mephit/, / Breath$/, recharge(6)],
  [/Mephit/, /^Innate Spellcasting/, daily(1)],
  [/./, /^(?!Hold)\w+ Breath$|^Breath Weapons$/, recharge(5)],
  [/boar/i, /^Relentless/, rest],
  [/Octopus/, /^Ink Cloud/, rest],
  [/^(Deva|Unicorn)$/, /^Healing Touch/, daily(3)],
  [/^(Planetar|Solar)$/, /^Healing Touch/, daily(4)],
  [/^(Ettercap|Giant Spider)$/, /^Web$/, recharge(5)],
  [/^(Air|Water) Elemental/, /^(Whirlwind|Whelm)/, recharge(4)],
  [/^(Clay|Stone) Golem/, /^(Haste|Slow)/, recharge(5)],
  [/^Aboleth/, /^Enslave/, daily(3)],
  [/^Androsphinx/, /^Roar/, daily(3)],
  [/^Ankheg/, /^Acid Spray/, recharge(6)],
  [/^Blink Dog/, /^Teleport/, recharge(4)],
  [/^Chain Devil/, /^Animate Chains/, rest],
  [/^Cloaker/, /^Phantasms/, rest],
  [/^Darkmantle/, /^Darkness Aura/, daily(1)],
  [/^Dretch/, /^Fetid Cloud/, daily(1)],
  [/^Duergar/, /^(Enlarge|Invisibility)/, rest],
  [/^Ghost/, /^Possession/, recharge(6)],
  [/^Gibbering Mouther/, /^Blinding Spittle/, recharge(5)],
  [/^Ice Devil/, /^Wall of Ice/, recharge(6)],
  [/^Knight/, /^Leadership/, rest],
  [/^Nalfeshnee/, /^Horror Nimbus/, recharge(5)],
  [/^Night Hag/, /^Nightmare Haunting/, daily(1)],
  [/^Quasit/, /^Scare/, daily(1)],
  [/^Storm Giant/, /^Lightning Strike/, recharge(5)],
  [/^Treant/, /^Animate Trees/, daily(1)],
  [/^Unicorn/, /^Teleport/, daily(1)],
  [/^Vampire/, /^Children of the Night/, daily(1)],
  [/^Vrock/, /^Spores/, recharge(6)],
  [/^Vrock/, /^Stunning Screech/, daily(1)],
];

export const limitOf = (monster: string, feature: string): UsageLimit | undefined =>
  limits.find(([who, what]) => who.test(monster) && what.test(feature))?.[2];
