// The shell script that runs on a node, and how it is told what to read.
//
// The script is the same for every run. What the user gave reaches it on stdin, one value a line, and is only ever
// expanded inside quotes. The journal comes back on stdout. The log files come on stderr, each line behind a tag, so
// that one connection, and so one password, serves them all. The end of stdin stops whatever still runs.
import { PLAIN_ENV } from '../program.js'

/** `has N` or `denied N` for each file that exists, `ready`, then `line N TEXT`, and `done N` unless it follows. */
export const TAGGED = /^logscan:(has|denied|ready|line|done) (\d+)[ \n]/

const ASSIGNMENTS = Object.entries(PLAIN_ENV).map((pair) => pair.join('='))

// It is sent as one line without a single quote, and with a space after each "!", so that any login shell, csh and
// fish too, passes it on unchanged.
const SCRIPT = String.raw`
  read -r mode; read -r paths;
  while IFS= read -r word && [ -n "$word" ]; do set -- "$@" "$word"; done;
  exec 4<&0 </dev/null;
  export ${ASSIGNMENTS.join(' ')};
  say() { echo "logscan:$1 $n" >&2; };
  tag() { while IFS= read -r text; do printf "logscan:line %s %s\n" $n "$text"; done >&2; };
  each() { n=0; for path in $paths; do $1; n=$((n + 1)); done; };
  wanted() { [ -r "$path" ] && { [ -s "$path" ] || [ $mode = follow ]; }; };
  list() {
    if wanted; then say has; found="$found $n ";
    elif [ -e "$path" ]; then [ -r "$path" ] || say denied;
    elif [ -d "$(dirname "$path")" ]; then [ -x "$(dirname "$path")" ] || say denied; fi;
  };
  send() {
    case $found in *" $n "*) ;; *) return ;; esac;
    size=$(($(wc -c <"$path")));
    { head -c $size "$path" | sed "s/^/logscan:line $n /"; echo; } >&2;
    if [ $mode = follow ]; then
      { tail -c +$((size + 1)) -F "$path" 2>/dev/null & cat <&4 >/dev/null; kill $! 2>/dev/null; } | tag &
    else say done; fi;
  };
  found=; each list; say ready; each send >/dev/null;
  journalctl "$@" & reader=$! ;
  { cat <&4; kill $reader; } >/dev/null 2>&1 & watcher=$! ;
  wait $reader; status=$?;
  kill $watcher 2>/dev/null;
  exit $status
`

export const remoteCommand = (sudo: boolean): string =>
  `${sudo ? 'sudo -n ' : ''}sh -c '${SCRIPT.trim().replace(/\n\s*/g, ' ')}'`

/** No path holds a space, and no argument is empty or holds a newline. */
export const scriptInput = (follow: boolean, paths: readonly string[], journalctlArguments: string[]): string =>
  [follow ? 'follow' : 'once', paths.join(' '), ...journalctlArguments, '', ''].join('\n')
