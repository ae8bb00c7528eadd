// Errors that no signature claims, and warnings that repeat very often.
import { isAboutMissingLog } from '../formats/collector-error.js'
import { MINUTE } from '../formats/time/clock.js'
import { withoutCopies } from './copies.js'
import { chooseSightings, evidenceOf } from './evidence.js'
import { isoTime } from './iso-time.js'
import { groupBy } from './groups.js'
import type { Incident, Unexplained } from './report.js'
import type { From, Survey } from './survey.js'
import { addValue, MOST_NODES, type TemplateTally } from './tally.js'

const OFTEN = 100
const REPEATED = 3
const QUIET_FOR = 5 * MINUTE
export const MOST_UNEXPLAINED = 200

type Tallies = From<TemplateTally>[]

const shareNode = (a: TemplateTally, b: TemplateTally): boolean =>
  a.nodes.length === 0 || b.nodes.length === 0 || a.nodes.some((node) => b.nodes.includes(node))

/** A bare kubelet.log names no program, where the journal that holds the same lines does. */
function byProgram(tallies: Tallies): Tallies[] {
  const groups = groupBy(tallies, (tally) => tally.program)
  return groups.size === 2 && groups.has(null) ? [tallies] : [...groups.values()]
}

export const byUrgency = (a: Omit<Unexplained, 'evidence' | 'nodes' | 'firstSeen' | 'lastSeen'>, b: typeof a): number =>
  Number(b.ongoing) - Number(a.ongoing) ||
  Number(b.level === 'error') - Number(a.level === 'error') ||
  b.count - a.count ||
  (`${a.template}${a.program}` < `${b.template}${b.program}` ? -1 : 1)

/** Whether an open incident shows the record among a container's last lines, as the reason for its crash. */
function shownBy(incidents: Incident[]): (tally: From<TemplateTally>) => boolean {
  const sources = new Set(
    incidents.flatMap(({ status, containerLog }) => (status === 'open' && containerLog?.source) || []),
  )
  return ({ from: { findings }, first }) =>
    sources.has(findings.source) && first.line > findings.lines - findings.tail.length
}

/** The most urgent kinds, and how many more there are. */
export function unexplainedIn(survey: Survey, incidents: Incident[]): { kinds: Unexplained[]; more: number } {
  const logged = survey.templates.filter(
    ({ from, template }) => !(from.findings.inBundle && isAboutMissingLog(template)),
  )
  const summaries = [...groupBy(logged, (tally) => tally.template).values()].flatMap(byProgram).map((all) => {
    const tallies = withoutCopies(all, shareNode)
    const count = tallies.reduce((sum, tally) => sum + tally.count, 0)
    const isOngoing = ({ nodes, from, last }: Tallies[0]): boolean => {
      const quietFor = survey.collectedAt(nodes.length === 1 ? nodes[0] : null, from) - last.time
      // A pasted line is going on. In a bundle it takes a few, and a time, to say so.
      return from.findings.inBundle ? count >= REPEATED && quietFor <= QUIET_FOR : !(quietFor > QUIET_FOR)
    }
    return {
      tallies,
      template: all[0].template,
      program: all.find((tally) => tally.program !== null)?.program ?? null,
      level: all.some((tally) => tally.isError) ? ('error' as const) : ('warning' as const),
      ongoing: all.some(isOngoing),
      count,
    }
  })
  const isShown = shownBy(incidents)
  const worthy = summaries
    .filter(({ level, count, tallies }) => (level === 'error' || count >= OFTEN) && !tallies.some(isShown))
    .sort(byUrgency)
  const kinds = worthy.slice(0, MOST_UNEXPLAINED).map(({ tallies, ...summary }): Unexplained => {
    const nodes: string[] = []
    for (const tally of tallies) for (const node of tally.nodes) addValue(nodes, node, MOST_NODES)
    const seen = chooseSightings(tallies)
    const [first, last] = [seen[0], seen[seen.length - 1]]
    const evidence = (first === last ? [first] : [first, last]).map((one) => evidenceOf(one, false))
    return {
      ...summary,
      nodes,
      firstSeen: isoTime(first.sighting.time),
      lastSeen: isoTime(last.sighting.time),
      evidence,
    }
  })
  return { kinds, more: worthy.length - kinds.length }
}
