// A parent that is killed outright cannot stop its children, which would then keep their ports.
// Its end closes the IPC channel, and this turns that into an ordinary shutdown.
if (process.channel) {
  process.once('disconnect', () => process.kill(process.pid, 'SIGTERM'));
  process.channel.unref();
}
