// How much the server lets everybody, one address and one connection use. docs/online.md states these.

export const LIMITS = {
  rooms: 500,
  connections: 2000,
  /** Twice a class of 50, since a broken connection counts until it has been noticed. */
  connectionsPerAddress: 100,
  /** This and the next two are for one address, in one `windowSeconds`. */
  seatRequests: 3000,
  newRooms: 100,
  wrongCodes: 100,
  windowSeconds: 300,
  /** For a message, and for the body of a request. */
  messageBytes: 4096,
  /** Twice the fastest burst of presses. */
  messagesPerSecond: 120,
  /** How many may come at once, as they do after a stall. */
  messageBurst: 600,
  /** What may wait for a browser that is not reading. */
  unsentBytes: 4_000_000,
  /** How long a seat waits for its connection, and a connection for its handshake. */
  arrivalSeconds: 10,
};

export type Limits = Readonly<typeof LIMITS>;
