// explain, and the tools for signature authors.
import t from 'tap'
import { writeFiles } from '../support/archives.js'
import { shellIn } from '../support/cli.js'
import { logged, packOf } from '../support/scans.js'

t.setTimeout(300_000)
const LINE = logged(
  '10:00',
  String.raw`E1212 10:00:00.000000 7 a.go:1] "Could not polish" err="widget \"w-1\": the cloth is worn through"`,
)
const { cwd, sh, json } = shellIn(t, { 'app.log': LINE, 'near.log': logged('10:00', 'the app is down for lunch') })
const TESTED = {
  match: { any: 'the app is down', regex: 'on (?<host>\\S+)' },
  examples: { log: 'the app is down on a', facts: { host: 'a' } },
  'near-misses': { log: 'the app is up' },
}

t.test('explain', async (t) => {
  t.match(sh('logscan explain image-pull.dns-timeout'), { status: 0, stdout: /Cause[^]*Leads to[^]*Fix[^]*nslookup/ })
  t.match(sh('logscan explain dns-timeout'), { status: 2, stderr: /did you mean.* image-pull\.dns-timeout/ })
})

t.test('list', async (t) => {
  t.ok(json('logscan patterns list --format json').length > 200)
  t.match(sh('logscan patterns list ETCD database-full'), { status: 0, stdout: /^etcd\.database-full +critical .*\n$/ })
  t.match(sh('logscan patterns'), { status: 2, stderr: /list, test, why, new/ })
  t.match(sh('logscan patterns list zebra'), { status: 0, stdout: /^$/, stderr: /no signature's .* has "zebra"/ })
})

t.test('help and usage errors lead to the command at hand', async (t) => {
  t.match(sh('logscan patterns --help'), { status: 0, stdout: /^(?:logscan patterns .*\n){4}$/ })
  t.match(sh('logscan patterns why --nope'), { status: 2, stderr: /see logscan patterns why --help/ })
  t.match(sh('logscan patterns list --config'), { status: 2, stderr: /--config takes a file's name/ })
  t.match(sh('logscan --help').stdout, /^(?:logscan .*\n)+\n/, 'each command has one line')
})

t.test('test names each fault with its file and line', async (t) => {
  writeFiles(cwd, packOf({ 'good.one': TESTED }))
  t.match(sh('logscan patterns test good.one.yaml'), { status: 0, stdout: /^1 of 1 signatures pass/ })
  const faults = {
    'bad.unraised': [{ examples: { log: 'the app is fine' } }, 'example 1: it is not raised'],
    'bad.fact': [{ examples: { ...TESTED.examples, facts: { host: 'b' } } }, 'example 1: the fact host is a, not b'],
    'bad.status': [{ examples: { ...TESTED.examples, status: 'ceased' } }, 'example 1: its status is open'],
    'bad.miss': [{ 'near-misses': { log: 'the app is down on b' } }, 'near miss 1 raises it'],
    'bad.untested': [{ 'near-misses': [] }, 'it has no near miss'],
    'bad.unreached': [{ match: [TESTED.match, { any: 'the app is away' }] }, 'no example reaches alternative 2'],
    'bad.unknown': [{ causes: 'no.such' }, 'there is no signature no.such'],
    'bad.hen': [{ causes: 'bad.egg' }, '"causes" forms a cycle'],
    'bad.egg': [{ causes: 'bad.hen' }, '"causes" forms a cycle'],
  }
  writeFiles(
    cwd,
    packOf(Object.fromEntries(Object.entries(faults).map(([id, [keys]]) => [id, { ...TESTED, ...keys }]))),
  )
  const { status, stdout } = sh('logscan patterns test bad.*.yaml')
  t.equal(status, 1)
  for (const [id, [, message]] of Object.entries(faults))
    t.match(stdout, new RegExp(`^${id}.yaml:\\d+: ${id}: ${message}`, 'm'))
})

t.test('why shows which condition fails', async (t) => {
  const why = (input) => sh(`${input} logscan patterns why good.one --patterns good.one.yaml`)
  t.match(why('cat near.log |'), { status: 1, stdout: /stdin:1[^]*holds +any: the app is down\n +FAILS +regex: on/ })
  t.match(why('echo the app is down on a |'), { status: 0, stdout: /facts +\{"host":"a"\}/ })
})

t.test('new drafts a signature that passes its tests and finds its line', async (t) => {
  t.equal(sh('logscan patterns new app.worn <app.log >draft.yaml').status, 0)
  t.match(sh('logscan patterns test draft.yaml'), { status: 0 })
  t.has(json('logscan app.log --patterns draft.yaml --format json').incidents, [
    { signature: 'app.worn', key: { widget: 'w-1' } },
  ])
  t.match(sh('logscan patterns new app.none 12345'), { status: 2, stderr: /no words/ })
})
