// The report for a terminal: the verdict, then each cause with its symptoms, then the limits of the scan.
import type { Incident, Report } from '../incidents/report.js'
import { remarksOf } from './describe.js'
import type { RenderOptions } from './options.js'
import { advisesOnWarnings, entryOf, isError, needsAction, outlineOf, type Entry, type Outline } from './outline.js'
import { baselineOf, extentOf, inputsOf, othersOf, verdictOf } from './summary.js'
import { wrap } from './terminal.js'
import { entryLines, severityLabel } from './text/entry.js'
import { hang, pageFor, phrases, type Page } from './text/layout.js'
import { closingSections } from './text/sections.js'
import { aside } from './words.js'

const join = (blocks: string[][]) =>
  blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.map((line) => line.trimEnd()).join('\n')}\n`)
    .join('\n')

export function renderText(report: Report, options: RenderOptions = {}): string {
  const page = pageFor(options, report.coverage)
  const outline = outlineOf(report.incidents)
  const { errors, warnings } = outline
  const adviseOnWarnings = advisesOnWarnings(outline, page.all)
  return join([
    phrases([inputsOf(report), ...extentOf(report, page.times)], page).map(page.paint.dim),
    verdictLines(report, outline, page),
    ...errors.map((entry) => entryLines(entry, page, true)),
    ...warnings.map((entry) => entryLines(entry, page, adviseOnWarnings)),
    ...(page.all ? otherBlocks(outline, page) : [hiddenLines(outline, adviseOnWarnings, page)]),
    ...closingSections(report, page),
  ])
}

/** One incident by itself, as a followed log shows it. It has its advice while it is an open error, or with `all`. */
export function renderIncident(incident: Incident, options: RenderOptions = {}): string {
  const page = pageFor(options)
  const advice = page.all || (needsAction(incident) && isError(incident.severity))
  return join([entryLines(entryOf(incident), page, advice)])
}

function verdictLines(report: Report, outline: Outline, page: Page): string[] {
  const { paint, width } = page
  const { tone, headline, caveats } = verdictOf(report, outline)
  const colour = { bad: paint.red, unsure: paint.yellow, good: paint.green }[tone]
  return [
    ...wrap(headline, width).map((line) => paint.bold(colour(line))),
    // One error fills the screen, so the others are named before it.
    ...(outline.errors.length > 1 ? outline.errors.flatMap((entry) => indexLines(entry, page)) : []),
    ...caveats.flatMap((caveat) => wrap(caveat, width)).map(paint.yellow),
    ...wrap(baselineOf(report), width),
  ]
}

function indexLines(entry: Entry, page: Page): string[] {
  const title = wrap(entry.incidents[0].title + aside(remarksOf(entry)), page.width - 12)
  return hang(`  ${severityLabel(entry, page)}`, ' '.repeat(12), title)
}

function otherBlocks(outline: Outline, page: Page): string[][] {
  return [
    wrap(othersOf(outline), page.width).map(page.paint.bold),
    ...outline.others.map((entry) => entryLines(entry, page, false)),
  ]
}

function hiddenLines(outline: Outline, advised: boolean, { width }: Page): string[] {
  const others = othersOf(outline)
  return [
    ...wrap(
      outline.warnings.length && !advised ? "For a warning's cause and fix: --all, or logscan explain ID." : '',
      width,
    ),
    ...wrap(others && `${others} (--all shows them).`, width),
  ]
}
