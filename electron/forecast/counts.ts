/** Whole numbers by name. They add up the same in any order, so the workers can share the runs out. */
export class Counts {
  readonly sums = new Map<string, number>();

  add(name: string, amount: number | boolean = 1): void {
    if (amount) this.sums.set(name, this.of(name) + Number(amount));
  }

  of(name: string): number {
    return this.sums.get(name) ?? 0;
  }

  /** For each run. */
  mean(name: string): number {
    return this.of(name) / this.of('runs');
  }

  /** The half-width of a 95% interval around the mean of something that varies this much. */
  margin(variance = 0.25): number {
    return 1.96 * Math.sqrt(Math.max(0, variance) / this.of('runs'));
  }
}
