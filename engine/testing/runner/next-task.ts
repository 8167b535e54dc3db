/** Makes a function that resolves in a task of its own. Unlike a timer's, it is not delayed, even in a hidden tab. */
export function taskQueue(): () => Promise<unknown> {
  if (typeof setImmediate === "function") return () => new Promise((resolve) => setImmediate(resolve));
  const { port1, port2 } = new MessageChannel();
  const waiting: ((value: unknown) => void)[] = [];
  port1.onmessage = (): void => waiting.shift()?.(undefined);
  return () =>
    new Promise((resolve) => {
      waiting.push(resolve);
      port2.postMessage(0);
    });
}
