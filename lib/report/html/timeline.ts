// A lane for each node, with a row for each entry on it: when it began, how dense it was and how it ended.
import { spanOf, type Span } from '../../incidents/span.js'
import { groupBy } from '../../incidents/groups.js'
import { type Incident, type Report, needsAction } from '../../incidents/report.js'
import { circumstancesOf } from '../describe.js'
import type { Entry } from '../outline.js'
import { numeral } from '../words.js'
import { markup, type Content, type Markup } from './markup.js'
import { toneOf, type View } from './view.js'

const COLUMNS = 160
const HEIGHT = 16
const TICKS = 4

/** Where a time falls, from 0 to `COLUMNS`. */
type Scale = (time: string | number) => number

const milliseconds = (time: string | number) => new Date(time).getTime()

export function timeline(report: Report, view: View): Content {
  const timed = report.incidents.filter(({ firstSeen }) => firstSeen !== null)
  if (!timed.length) return null
  // From the first incident, not the first line: one old file would squeeze all else against the edge.
  const start = milliseconds(spanOf(timed).firstSeen!)
  const end = Math.max(milliseconds(spanOf([...timed, report.coverage]).lastSeen!), start + TICKS * 60_000)
  const scale: Scale = (time) => Math.min(Math.max((milliseconds(time) - start) / (end - start), 0), 1) * COLUMNS

  const spans = new Map(report.nodes.map((node) => [node.name, node]))
  // Among several clusters, the end of all logs says nothing about one of them.
  const otherwise = view.severalClusters ? spanOf([]) : report.coverage
  const rows = view.entries.flatMap((entry) =>
    [...groupBy(entry.incidents, (incident) => view.laneOf(incident))].map(([lane, incidents]) => ({
      entry,
      lane,
      incidents,
    })),
  )
  const rowsByLane = groupBy(rows, ({ lane }) => lane)
  const lanes = view.lanes.map(({ name, node }, index) => {
    const logs = (node !== null && spans.get(node)) || otherwise
    const own = rowsByLane.get(index) ?? []
    const draw = ({ entry, incidents }: (typeof own)[number]) => row(entry, incidents, logs, scale, view)
    const others = own.filter(({ incidents }) => !needsAction(incidents[0]))
    return markup`
      <div class="lane" data-lane="${index}">
        <h3>${name}${!own.length && markup` <small>no incidents</small>`}</h3>
        ${own.filter(({ incidents }) => needsAction(incidents[0])).map(draw)}
        ${
          others.length > 2
            ? fold(
                others.flatMap(({ incidents }) => incidents),
                others.map(draw),
                scale,
              )
            : others.map(draw)
        }
      </div>`
  })
  const ticks = Array.from({ length: TICKS + 1 }, (_, index) => new Date(start + ((end - start) * index) / TICKS))

  return markup`
    <section id="timeline">
      <h2>Timeline <small>${view.times.zone}</small></h2>
      <div class="lanes">
        <div class="axis"><div>${ticks.map((tick) => markup`<span>${view.times.at(tick.toISOString())}</span>`)}</div></div>
        ${lanes}
      </div>
      <p class="meta">Taller bars mean more records. A line runs on while an incident is open, green marks a recovery, and grey is over or only info.</p>
    </section>`
}

/** One row for all that needs no action, so that the noise of a start does not push other nodes out of view. */
const fold = (incidents: Incident[], rows: Markup[], scale: Scale) => markup`
  <details class="fold">
    <summary class="row over"><small>${numeral(incidents.length)} over, or only info</small>${svg(markup`<path d="${barsOf(incidents, scale)}"/>`)}</summary>
    ${rows}
  </details>`

function row(entry: Entry, incidents: Incident[], logs: Span, scale: Scale, view: View): Markup {
  const [incident] = incidents
  const label = [incident.title, ...circumstancesOf(incidents, view.times, 1)].join(' · ')
  return markup`
    <a class="row ${toneOf(incident)}" href="#${view.anchorOf(entry)}" title="${label}" ${view.filterable(incident)}>
      <code>${incident.signature}</code>
      ${chart(incidents, logs, scale)}
    </a>`
}

function chart(incidents: Incident[], logs: Span, scale: Scale): Markup {
  const { firstSeen, lastSeen } = spanOf(incidents)
  if (firstSeen === null || lastSeen === null) return markup`<small>no times</small>`
  const [{ status }] = incidents
  const recoveredAt = spanOf(incidents.map((one) => ({ firstSeen: null, lastSeen: one.recoveredAt }))).lastSeen
  const until = (status === 'open' ? logs.lastSeen : recoveredAt) ?? lastSeen
  const [from, to] = [scale(firstSeen), Math.max(scale(until), scale(lastSeen))]
  const recovery = Math.min(to + 0.5, COLUMNS - 0.5).toFixed(1)
  return svg(markup`
    <path d="M${from.toFixed(1)} ${HEIGHT}v-2H${to.toFixed(1)}v2z${barsOf(incidents, scale)}"/>
    ${recoveredAt && markup`<path class="recovery" d="M${recovery} 0h.5v${HEIGHT}h-.5z"/>`}`)
}

const svg = (paths: Markup) =>
  markup`<svg viewBox="0 0 ${COLUMNS} ${HEIGHT}" preserveAspectRatio="none" aria-hidden="true">${paths}</svg>`

/** An SVG path with one step for each run of columns of the same height. */
function barsOf(incidents: Incident[], scale: Scale): string {
  const counts = densityOf(incidents, scale)
  const most = Math.max(...counts)
  const heights = counts.map((count) => (count > 0 ? Math.round(5 + ((HEIGHT - 7) * count) / most) : 0))
  const steps = [...heights, 0].map((height, column) =>
    height === heights[column - 1] ? '' : `H${column}V${HEIGHT - height}`,
  )
  return `M0 ${HEIGHT}${steps.join('')}z`
}

/** Records in each column. A bucket is shared out by how much of it each covers, or a steady failure would look jagged. */
function densityOf(incidents: Incident[], scale: Scale): number[] {
  const counts = Array.from({ length: COLUMNS }, () => 0)
  for (const { timeline: buckets, firstSeen, lastSeen, count } of incidents) {
    if (firstSeen === null || lastSeen === null) continue
    const [first, last] = [milliseconds(firstSeen), milliseconds(lastSeen)]
    const width = bucketWidth(buckets)
    for (const bucket of buckets.length ? buckets : [{ from: firstSeen, count }]) {
      const start = milliseconds(bucket.from)
      const [from, to] = [Math.max(start, first), Math.min(start + width, last)]
      // A few records in the sliver that is left of a first or last bucket are no burst.
      const weight = bucket.count * Math.min(1, (bucket.count * (Math.max(to - from, 0) + 1)) / width)
      const [left, right] = [scale(from), scale(to)]
      if (right <= left) counts[Math.min(Math.floor(left), COLUMNS - 1)] += weight
      else {
        for (let column = Math.floor(left); column < right; column++)
          counts[column] += (weight * (Math.min(column + 1, right) - Math.max(column, left))) / (right - left)
      }
    }
  }
  return counts
}

/** The report does not give the width. The least step tells it, unless the buckets are few: those are drawn as points. */
function bucketWidth(buckets: Incident['timeline']): number {
  const starts = buckets.map(({ from }) => milliseconds(from))
  return starts.length < 4 ? 0 : Math.min(...starts.slice(1).map((start, index) => start - starts[index]))
}
