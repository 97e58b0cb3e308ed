import * as v from 'valibot';

const pixels = v.pipe(v.number(), v.integer(), v.minValue(-100_000), v.maxValue(100_000));

export const ZOOM_STEPS = [0.5, 0.67, 0.75, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3];

/** What the app remembers outside any campaign. */
export const SettingsSchema = v.strictObject({
  window: v.nullable(
    v.object({
      x: pixels,
      y: pixels,
      width: pixels,
      height: pixels,
      maximized: v.boolean(),
      /** The id of the screen that it was on. */
      screen: v.optional(v.number()),
    }),
  ),
  theme: v.picklist(['system', 'dark', 'light']),
  /** A factor: 1 is actual size. */
  zoom: v.pipe(v.number(), v.minValue(0.5), v.maxValue(3)),
  paper: v.picklist(['letter', 'a4']),
  /** Null keeps backups in the data folder. */
  backupFolder: v.nullable(v.string()),
  /** Zero turns the timer off. */
  turnTimerSeconds: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(3600)),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;
