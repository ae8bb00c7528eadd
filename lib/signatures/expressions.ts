// Regular expressions. The built-in ones are tested and run on V8; anyone else's run on RE2JS, which cannot hang.
import type { RE2JS } from 're2js'

export interface Expression {
  /** The name of each capturing group in turn; empty for one that has none. */
  names: string[]
  /** The caller may know that no match starts before `from`. */
  test(text: string, from?: number): boolean
  /** The match, and then each group's. */
  exec(text: string, from?: number): (string | undefined)[] | null
}

export type Compile = (source: string) => Expression

// Escapes and classes are matched too, so that a bracket in one is not taken for a group's.
const GROUP = /\\.|\[(?:\\.|[^\]\\])*\]|(\()(?:\?P?<([A-Za-z]\w*)>|(?!\?))/g

export const groupNamesOf = (source: string): string[] =>
  [...source.matchAll(GROUP)].flatMap((found) => (found[1] ? [found[2] ?? ''] : []))

class Trusted implements Expression {
  readonly names: string[]
  private readonly pattern: RegExp

  constructor(source: string) {
    this.names = groupNamesOf(source)
    // V8 builds a slow kind of object for named groups at every match, so they are read by number.
    this.pattern = new RegExp(
      source.replace(GROUP, (all, bracket?: string) => bracket ?? all),
      'gi',
    )
  }

  test(text: string, from = 0): boolean {
    this.pattern.lastIndex = from
    return this.pattern.test(text)
  }

  exec(text: string, from = 0): (string | undefined)[] | null {
    this.pattern.lastIndex = from
    return this.pattern.exec(text)
  }
}

export const compileTrusted: Compile = (source) => new Trusted(source)

function asExpression(pattern: RE2JS): Expression {
  const names = Array<string>(pattern.groupCount()).fill('')
  for (const [name, group] of Object.entries(pattern.namedGroups())) names[group - 1] = name
  return {
    names,
    test: (text) => pattern.test(text),
    exec(text) {
      // Testing is several times quicker than capturing, and most texts fail.
      const matcher = pattern.test(text) ? pattern.matcher(text) : null
      return matcher?.find()
        ? Array.from({ length: names.length + 1 }, (_, group) => matcher.group(group) ?? undefined)
        : null
    },
  }
}

/** Loaded on demand, since most runs have only built-in signatures. */
export async function loadSafeCompiler(): Promise<Compile> {
  const { RE2JS } = await import('re2js')
  return (source) => asExpression(RE2JS.compile(source, RE2JS.CASE_INSENSITIVE))
}

export const whole = (source: string): string => `^(?:${source})$`

export const literally = (phrase: string): string => phrase.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
