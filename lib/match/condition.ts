// One thing that a signature asks of a text: a phrase or an expression.
import { clues } from '../generated/clues.js'
import { type Compile, compileTrusted, type Expression, literally } from '../signatures/expressions.js'
import { addFact, type Facts } from './facts.js'
import type { Clue, Text } from './text.js'
import type { Texts } from './texts.js'

let builtInClues: Record<string, { phrases: string[]; leads: boolean }> | undefined

export class Condition {
  /** Compiled when first needed. Many never are, because their clue is never found. */
  private compiled: Expression | null = null

  /** With `isClueEnough`, the expression asks for no more than the clue does. */
  private constructor(
    private readonly source: string,
    private readonly compile: Compile,
    private readonly clue: Clue | null,
    private readonly isClueEnough: boolean,
  ) {}

  static ofPhrases(phrases: string[], texts: Texts): Condition {
    const clue = texts.clueOf(phrases)
    return new Condition(phrases.map(literally).join('|'), compileTrusted, clue, clue !== null)
  }

  static ofExpression(source: string, compile: Compile, texts: Texts): Condition {
    builtInClues ??= JSON.parse(clues) as NonNullable<typeof builtInClues>
    const known = compile === compileTrusted && Object.hasOwn(builtInClues, source) ? builtInClues[source] : null
    return new Condition(source, compile, known && texts.clueOf(known.phrases, known.leads), false)
  }

  get expression(): Expression {
    return (this.compiled ??= this.compile(this.source))
  }

  /** Adds what it captures to `facts`. */
  holds(text: Text, facts: Facts): boolean {
    const from = text.seek(this.clue)
    if (from < 0) return false
    if (this.isClueEnough && text.isSearchable) return true
    const { expression } = this
    const { names } = expression
    if (names.length === 0) return expression.test(text.string, from)
    const found = expression.exec(text.string, from)
    if (found === null) return false
    for (let group = 0; group < names.length; group++) if (names[group]) addFact(facts, names[group], found[group + 1])
    return true
  }
}
