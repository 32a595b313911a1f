import { runCommand } from './support/command'
import { requireSettings } from './support/settings'

await runCommand(() => Promise.resolve().then(requireSettings))
