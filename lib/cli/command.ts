// The shape of a command.
import type { Argv, InferredOptionTypes, Options } from 'yargs'

export interface Command {
  /** As help shows it, after `logscan`: `explain <id>`. */
  usage: string
  /** The words that call it: `patterns`, `list`. */
  names: string[]
  summary: string
  describe(parser: Argv): Argv
  /** Returns the exit code. */
  run(words: string[], flags: Record<string, unknown>): Promise<number>
}

/** `words` are the arguments that are no flags, as typed: yargs would drop a `-` and read `007` as a number. */
export function command<Flags extends Record<string, Options>>(
  usage: string,
  summary: string,
  flags: Flags,
  run: (words: string[], flags: InferredOptionTypes<Flags>) => Promise<number>,
): Command {
  return {
    usage,
    names: usage.split(' ').filter((word) => /^[a-z]/.test(word)),
    summary,
    describe: (parser) => parser.options(flags),
    run: (words, given) => run(words, given as InferredOptionTypes<Flags>),
  }
}
