// How much the server lets everybody, one address and one connection use. docs/hosting.md states these.

export const LIMITS = {
  /** This and the next are for one process. */
  rooms: 500,
  connections: 2000,
  /** Twice a class of 50, since a broken connection counts until it has been noticed. */
  connectionsPerAddress: 100,
  /** From here to `reads`, each is for one address in one `windowSeconds`. */
  seatRequests: 3000,
  newRooms: 100,
  wrongCodes: 100,
  seeds: 1500,
  /** Games posted and links shortened. A class of 50 who all play Rush post half of this. */
  posts: 500,
  /** Changes of names and circles. */
  changes: 500,
  reads: 3000,
  windowSeconds: 300,
  /** For a message, and for the body of a request that holds no replay. */
  messageBytes: 4096,
  /** What may wait for the judge, and how long it may take over one replay. */
  waitingPosts: 2000,
  waitingPostBytes: 32_000_000,
  judgeSeconds: 10,
  circleSize: 200,
  circlesPerPlayer: 20,
  /** Twice the fastest burst of presses. */
  messagesPerSecond: 120,
  /** How many may come at once, as they do after a stall. */
  messageBurst: 600,
  /** What may wait for a browser that is not reading. */
  unsentBytes: 4_000_000,
  /** How long a seat waits for its connection, and a connection for its handshake. */
  arrivalSeconds: 10,
  /** How long a server that is stopping waits for its matches. */
  drainSeconds: 600,
};

export type Limits = Readonly<typeof LIMITS>;
