import { execFileSync, spawn } from 'node:child_process'
import { userInfo } from 'node:os'
import path from 'node:path'

export type Newcomer = ReturnType<typeof newcomer>

// What npm has set for this project, and what would steer the demo or point back at our own home.
const NOT_HERS = /^(npm_|XDG_|GIT_DIR$|INIT_CWD$|NODE_ENV$|DATA_DIR$|DEMO_DATABASE_URL$)/

const idOf = (flag: '-u' | '-g', name: string) => Number(execFileSync('id', [flag, name], { encoding: 'utf8' }))

/** Someone with Node and an empty home folder. She is never root: root hands over to `nobody`. */
export function newcomer(home: string) {
  const isRoot = process.getuid?.() === 0
  const name = isRoot ? 'nobody' : userInfo().username
  const ids = isRoot ? { uid: idOf('-u', name), gid: idOf('-g', name) } : null
  const programs = (process.env.PATH ?? '').split(path.delimiter).filter((each) => !each.includes('node_modules'))
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([key]) => !NOT_HERS.test(key))),
    HOME: home,
    PATH: programs.join(path.delimiter),
  } as unknown as NodeJS.ProcessEnv

  return {
    name,
    home,
    /** Makes her the owner of what we have put in her home. */
    takeHome(): void {
      if (ids) execFileSync('chown', ['-R', `${ids.uid}:${ids.gid}`, home])
    },
    run: (program: string, args: string[]) => execFileSync(program, args, { ...ids, env, cwd: home, encoding: 'utf8' }),
    /** In a process group of its own, as a terminal would start it. */
    startDemo: (cwd: string, port: number) =>
      spawn('npm', ['run', 'demo'], { ...ids, env: { ...env, PORT: String(port) }, cwd, detached: true }),
  }
}
