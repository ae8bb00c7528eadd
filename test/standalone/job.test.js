// The manual's Kubernetes Job on a real control plane. The test stands in for the kubelet: it runs each pod's command.
import { execFileSync, spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CONTROL_PLANE, startControlPlane } from '../lab/support/control-plane.js'
import { enterLab, newFolder } from '../lab/support/isolation.js'
import { until } from '../lab/support/processes.js'
import { blocks } from '../support/manual.js'

const t = await enterLab(...CONTROL_PLANE)
const BUNDLES = 20

const volume = newFolder('volume')
for (const name of ['bundles', 'reports']) mkdirSync(join(volume, name))
for (let index = 0; index < BUNDLES; index++)
  copyFileSync('samples/support-bundle.tgz', join(volume, `bundles/${index}.tgz`))
copyFileSync('dist/standalone/logscan', join(volume, 'logscan'))

/** Returns the exit code. */
function runPod({ metadata, spec }) {
  const [{ command, env }] = spec.containers
  const valueAt = (path) => metadata[/^metadata\.(\w+)/.exec(path)[1]][/'(.*)'/.exec(path)[1]]
  const variables = env.map(({ name, valueFrom }) => [name, valueAt(valueFrom.fieldRef.fieldPath)])
  const options = { cwd: volume, env: { PATH: '/usr/bin:/bin', ...Object.fromEntries(variables) } }
  return spawnSync(command[0], command.slice(1), options).status
}

const { kubectl } = await startControlPlane(t)
const manifest = join(volume, 'job.yaml')
writeFileSync(
  manifest,
  blocks('docs/command-line.md', 'yaml').find((block) => block.includes('kind: Job')),
)

/** Returns the Job's status once it has ended. */
async function runJob() {
  const get = async (...args) => JSON.parse(await kubectl('get', ...args, '--output=json'))
  await kubectl('create', '--validate=strict', `--filename=${manifest}`)
  let status
  await until(
    () => `the Job to end: ${JSON.stringify(status)}`,
    async () => {
      for (const pod of (await get('pods', '--field-selector=status.phase=Pending')).items) {
        const patch = JSON.stringify({ status: { phase: runPod(pod) === 0 ? 'Succeeded' : 'Failed' } })
        await kubectl('patch', 'pod', pod.metadata.name, '--subresource=status', `--patch=${patch}`)
      }
      ;({ status } = await get('job', 'logscan'))
      return status.conditions?.some(({ type }) => type === 'Complete' || type === 'Failed')
    },
  )
  await kubectl('delete', `--filename=${manifest}`, '--cascade=foreground')
  return status
}

function mergedClusters() {
  const merge = './logscan merge reports/*.json --format json --fail-on never || [ $? = 3 ]'
  const { incidents } = JSON.parse(execFileSync('sh', ['-c', merge], { cwd: volume, maxBuffer: 2 ** 26 }))
  return new Set(incidents.map(({ cluster }) => cluster))
}

t.test('open incidents do not fail the Job, and its reports merge', async (t) => {
  t.has(await runJob(), { succeeded: BUNDLES, failed: undefined })
  t.equal(mergedClusters().size, BUNDLES)
})

t.test('a bundle that cannot be read fails the Job, and the others are still scanned', async (t) => {
  rmSync(join(volume, 'reports'), { recursive: true })
  mkdirSync(join(volume, 'reports'))
  truncateSync(join(volume, 'bundles/0.tgz'), 20)
  t.has(await runJob(), { succeeded: BUNDLES - 1, failed: 1, failedIndexes: '0' })
  t.equal(mergedClusters().size, BUNDLES - 1)
})
