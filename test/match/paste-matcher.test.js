import { Readable } from 'node:stream'
import t from 'tap'
import { scan } from '../../dist/lib/index.js'
import { CutPhrases } from '../../dist/lib/match/cut-phrases.js'

async function named(text) {
  const { incidents } = await scan([Readable.from([Buffer.from(`${text}\n`)])])
  return incidents.map(({ signature }) => signature)
}

const PULL = 'Failed to pull image "registry.example.com/shop/web:1.4": failed to do request:'

t.test('a phrase that is cut short at the end of a line', async (t) => {
  const phrases = new CutPhrases([
    { any: ['the widget store is overflowing', 'gears failed many times'], none: ['gears failed just once'] },
    { any: ['other words'], regex: ['(?:dial|read) \\S+ spring\\.conf is wound up'] },
  ])
  t.equal(phrases.finished('x: the widget store is ov'), 'x: the widget store is overflowing', 'cut inside a word')
  t.equal(phrases.finished('The Widget store is>'), 'The Widget store is overflowing', "cut at a pager's mark")
  t.equal(phrases.finished('spring.conf is wou...'), 'spring.conf is wound up', 'words of an expression')
  t.equal(phrases.finished('the widget store is'), null, 'a line may just end after a word')
  t.equal(phrases.finished('the widget st'), null, 'too little is left')
  t.equal(phrases.finished('3 gears failed >'), null, 'it may go on in two ways')
  t.equal(phrases.finished('the widget store is overflowing'), null, 'nothing is missing')
})

t.test('the filter that many searches bring in lets every phrase through', async (t) => {
  const words = Array.from({ length: 300 }, (_, index) => `the store is full of widget ${index} and overflowing`)
  const phrases = new CutPhrases([{ any: words }])
  const finished = (text) => phrases.finished(text.slice(0, -4))
  t.same(words.map(finished), words)
  t.equal(finished('the store is full of widget 7 and underflowing'), null)
})

t.test('a cut line still gets its innermost diagnosis', async (t) => {
  t.same(await named(`${PULL} x509: certificate signed by unkno>`), ['image-pull.untrusted-ca'])
  t.same(await named(`${PULL} x509: cert>`), ['image-pull.failed'])
})

t.test('wrapped lines with an empty line between them', async (t) => {
  t.same(await named(`${PULL}\n\nx509: certificate signed by\n\nunknown authority`), ['image-pull.untrusted-ca'])
  t.same(
    await named(`${PULL} EOF\n\nThen curl said no such host`),
    ['image-pull.failed'],
    'a new paragraph stays apart',
  )
})
