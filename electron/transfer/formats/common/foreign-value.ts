const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Some tools save a list as a record with the keys 0, 1, 2. */
const isNumbered = (value: unknown): value is Record<string, unknown> =>
  isObject(value) &&
  !Array.isArray(value) &&
  (Object.hasOwn(value, 0) || Object.hasOwn(value, 1) || Object.values(value).some(isObject)) &&
  Object.keys(value).every((key) => /^\d+$/.test(key));

/** A value from another tool's file. Whatever is missing or of the wrong type reads as empty. */
export class ForeignValue {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value ?? undefined;
  }

  /** Follows a dotted path. Of several paths, the first that leads anywhere. */
  at(...paths: string[]): ForeignValue {
    for (const path of paths) {
      let value = this.value;
      for (const key of path.split('.'))
        value = isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
      if (value != null && value !== '') return new ForeignValue(value);
    }
    return paths.length ? new ForeignValue(undefined) : this;
  }

  has(...paths: string[]): boolean {
    return this.at(...paths).value !== undefined;
  }

  is(...paths: string[]): boolean {
    return Boolean(this.at(...paths).value);
  }

  isRecord(...paths: string[]): boolean {
    const { value } = this.at(...paths);
    return isObject(value) && !Array.isArray(value);
  }

  isList(...paths: string[]): boolean {
    return Array.isArray(this.at(...paths).value);
  }

  text(...paths: string[]): string {
    const { value } = this.at(...paths);
    return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
  }

  number(...paths: string[]): number | undefined {
    const value = Number(this.text(...paths) || NaN);
    return Number.isFinite(value) ? value : undefined;
  }

  /** A lone value counts as a list of one. */
  list(...paths: string[]): ForeignValue[] {
    const { value } = this.at(...paths);
    return [isNumbered(value) ? Object.values(value) : value]
      .flat()
      .flatMap((item) => (item == null ? [] : new ForeignValue(item)));
  }

  texts(...paths: string[]): string[] {
    return this.list(...paths).flatMap((item) => item.text() || []);
  }

  entries(...paths: string[]): [string, ForeignValue][] {
    const { value } = this.at(...paths);
    return Object.entries(isObject(value) ? value : {}).map(([key, v]) => [
      key,
      new ForeignValue(v),
    ]);
  }

  values(...paths: string[]): ForeignValue[] {
    return this.entries(...paths).map(([, value]) => value);
  }
}

export const sum = (values: (number | undefined)[]): number =>
  values.reduce<number>((total, value) => total + (value ?? 0), 0);

export const joined = (parts: (string | false | 0 | undefined)[], between = ', '): string =>
  parts.filter(Boolean).join(between);
