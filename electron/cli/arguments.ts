const isChromiumSwitch = (arg: string) =>
  arg.startsWith('-') && !['-h', '--help', '--version'].includes(arg);

function afterSwitches(args: string[]): string[] {
  const first = args.findIndex((arg) => !isChromiumSwitch(arg));
  return first < 0 ? [] : args.slice(first);
}

/** The verb and what follows it, if any. Unpackaged, the app's own folder comes first. */
export function verbArguments(argv: string[], unpackaged: boolean): string[] {
  const args = afterSwitches(argv);
  return unpackaged ? afterSwitches(args.slice(1)) : args;
}
