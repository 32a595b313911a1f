// Loaded into a server that we start. Its input closes when we die, even by kill -9, so it is not left holding the port.
// Next.js loads it into its workers too, and they have no such input.
if (!process.env.WATCHING_PARENT) {
  process.env.WATCHING_PARENT = 'yes'
  process.stdin.on('end', () => process.exit()).resume()
}
