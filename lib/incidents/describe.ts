// A group of tallies to an incident, as the report has it.
import { fillCommand, fillText } from '../signatures/placeholders.js'
import type { ContainerLogs } from './container-log.js'
import { withoutCopies } from './copies.js'
import { chooseSightings, evidenceOf } from './evidence.js'
import { isoTime } from './iso-time.js'
import { factsOf, type Group } from './groups.js'
import type { Incident } from './report.js'
import { onsetOf, severityOf } from './severity.js'
import { incidentId } from './id.js'
import type { Judge } from './status.js'
import type { From } from './survey.js'
import type { Tally } from './tally.js'
import { bucketsOf, mergeTimelines } from './timeline.js'

function sortedKeys<T>(values: Record<string, T>): Record<string, T> {
  const sorted: Record<string, T> = {}
  for (const name of Object.keys(values).sort()) sorted[name] = values[name]
  return sorted
}

export function describe(group: Group, cluster: string | null, judge: Judge, logs: ContainerLogs): Incident {
  const { signature, node } = group
  const key = sortedKeys(group.key)
  const own = withoutCopies(group.tallies)
  const counted: From<Tally>[] = group.joined.length > 0 ? [...own, ...withoutCopies(group.joined)] : own
  const all = [...group.tallies, ...group.joined]
  const timed = all.filter((tally) => tally.basis !== 'none')
  const first = timed.reduce((earliest, tally) => Math.min(earliest, tally.since), Infinity)
  const last = timed.reduce((latest, tally) => Math.max(latest, tally.last.time), -Infinity)
  const repeats = all.reduce((most, tally) => Math.max(most, tally.repeats), 0)
  const facts = sortedKeys(repeats > 1 ? { ...factsOf(all), repeats: [String(repeats)] } : factsOf(all))
  const { status, recoveredAt } = judge.statusOf(group, facts)
  // A joined record lacks the words that matter, so it is counted and not shown.
  const seen = chooseSightings(own)
  // The values of one record belong together, so those of the last are preferred.
  const valueOf = (name: string): string | undefined =>
    key[name] ??
    seen.findLast(({ sighting }) => sighting.facts?.[name])?.sighting.facts?.[name] ??
    facts[name]?.[0] ??
    (name === 'node' ? (node ?? undefined) : undefined)
  const timeline = counted.length === 1 ? counted[0].timeline : mergeTimelines(counted.map((tally) => tally.timeline))
  const onset = timed.length === 0 ? NaN : status === 'open' ? onsetOf(timed, first, timeline.latest) : first
  const containerLog = signature.attach && logs.find(facts)
  const incident: Incident = {
    id: incidentId(cluster, signature.id, node, key),
    signature: signature.id,
    title: fillText(signature.title, valueOf) + (key.folded ? ' (and others like it)' : ''),
    severity: severityOf(signature, counted, { isOpen: status === 'open', onset, last, end: judge.end }),
    status,
    cluster,
    node,
    key,
    facts,
    count: counted.reduce((sum, tally) => sum + tally.count, 0),
    firstSeen: isoTime(first),
    lastSeen: isoTime(last),
    recoveredAt: isoTime(recoveredAt),
    timeline: bucketsOf(timeline).map(({ from, count }) => ({ from: isoTime(from) ?? '', count })),
    causedBy: null,
    evidence: seen.map((one) => evidenceOf(one, status === 'open')),
    cause: fillText(signature.cause, valueOf),
    fix: signature.fix.map(({ text, command }) =>
      command
        ? { text: fillText(text, valueOf), command: fillCommand(command, valueOf) }
        : { text: fillText(text, valueOf) },
    ),
    references: signature.references ?? [],
  }
  if (containerLog) incident.containerLog = containerLog
  return incident
}
