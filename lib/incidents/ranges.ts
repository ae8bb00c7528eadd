// Joins the ranges of one source as they are done, so that neither memory nor the wait at its end grows with them.
import type { Findings } from './findings.js'
import { mergeSpans } from './scopes.js'
import { type Count, idOfTally, idOfTemplate, mergeInto, mergeTallies, mergeTemplates } from './tally.js'
import type { Tally, TemplateTally } from './tally.js'

function shiftLines(counts: Count[], lines: number): void {
  for (const { first, last } of counts) {
    first.line += lines
    if (last !== first) last.line += lines
  }
}

export class JoinedRanges {
  private readonly tallies = new Map<string, Tally>()
  private readonly templates = new Map<string, TemplateTally>()
  /** All but the tallies and templates. */
  private rest: Findings | undefined

  /** In the source's order. Each range numbers its lines from 1. */
  add(range: Findings): void {
    const { rest } = this
    const { reversed } = range.profile
    shiftLines(range.tallies, rest?.lines ?? 0)
    shiftLines(range.templates, rest?.lines ?? 0)
    mergeInto(this.tallies, range.tallies, idOfTally, (a, b) => mergeTallies(a, b, reversed))
    mergeInto(this.templates, range.templates, idOfTemplate, (a, b) => mergeTemplates(a, b, reversed))
    this.rest = !rest
      ? range
      : {
          ...range,
          lines: rest.lines + range.lines,
          bytes: rest.bytes + range.bytes,
          hasRecords: rest.hasRecords || range.hasRecords,
          spans: mergeSpans([...rest.spans, ...range.spans]),
          overflows: [...new Set([...rest.overflows, ...range.overflows])],
        }
  }

  get findings(): Findings | undefined {
    const { rest, tallies, templates } = this
    return rest && { ...rest, tallies: [...tallies.values()], templates: [...templates.values()] }
  }
}
