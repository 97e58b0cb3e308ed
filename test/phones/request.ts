import { request } from 'node:http';

/** One request to the server of a test, with its path and headers just as given. */
export const send = (port, path, { method = 'GET', headers = {}, body = undefined } = {}) =>
  new Promise<{ status: number; text: string; headers: object }>((resolve, reject) => {
    const options = { host: '127.0.0.1', port, path, method, headers, agent: false };
    request(options, async (reply) => {
      const text = Buffer.concat(await reply.toArray()).toString();
      resolve({ status: reply.statusCode, text, headers: reply.headers });
    })
      .on('error', reject)
      .end(body);
  });

/** Follows a phone's stream of views from outside a browser. Returns the function that hangs up. */
export function follow(port, token, onView) {
  const options = { host: '127.0.0.1', port, path: `/phone/${token}/views`, agent: false };
  const stream = request(options, (reply) => {
    let rest = '';
    reply.setEncoding('utf8').on('data', (text) => {
      const messages = (rest + text).split('\n\n');
      rest = messages.pop();
      for (const message of messages)
        if (message.startsWith('data: ')) onView(JSON.parse(message.slice('data: '.length)));
    });
  });
  // Hanging up, from either end, is reported as an error.
  stream.on('error', () => {}).end();
  return () => stream.destroy();
}
