const functions = new Map<string, (...values: number[]) => number>([
  ['min', Math.min],
  ['max', Math.max],
  ['floor', Math.floor],
  ['ceil', Math.ceil],
  ['round', Math.round],
  ['abs', Math.abs],
]);

/** The value of a formula such as `10 + max(1, 3) * 2`. Undefined if it holds anything else. */
export function evaluate(formula: string): number | undefined {
  if (formula.length > 500) return undefined;
  const tokens = formula.toLowerCase().match(/\d+(?:\.\d+)?|[a-z]+|\S/g) ?? [];
  let next = 0;
  const take = (token: string) => tokens[next] === token && ++next > 0;

  function factor(): number {
    if (take('-')) return -factor();
    if (take('+')) return factor();
    const call = functions.get(tokens[next] ?? '');
    if (call) next++;
    if (!take('(')) return call ? NaN : Number(tokens[next++]);
    const values = [total()];
    while (take(',')) values.push(total());
    return take(')') ? (call ?? Number)(...values) : NaN;
  }

  function product(): number {
    for (let value = factor(); ;) {
      if (take('*')) value *= factor();
      else if (take('/')) value /= factor();
      else return value;
    }
  }

  function total(): number {
    let value = product();
    while (tokens[next] === '+' || tokens[next] === '-') value += product();
    return value;
  }

  const value = total();
  return next === tokens.length && Number.isFinite(value) ? value : undefined;
}

/** Splits `1d8 + 3 + 1` into its dice and the sum of the rest. */
export function splitRoll(formula: string): { dice: string; bonus: number } {
  const dice: string[] = [];
  const rest = formula
    .slice(0, 500)
    .replace(/\[[^[\]]*\]/g, '')
    .replace(/\((\d+)\)(?=d\d)/g, '$1')
    .replace(/\b(\d*)d(\d+)[\w<>=]*/g, (_, count: string, sides: string) => {
      dice.push(`${count || 1}d${sides}`);
      return '0';
    });
  return { dice: dice.join(' + '), bonus: Math.floor(evaluate(rest) ?? 0) };
}
