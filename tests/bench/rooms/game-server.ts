// The game's server, with the limits for one address lifted, since the whole crowd comes from loopback.
import { throwawayServices } from "../../../scripts/throwaway-services.ts";
import { LIMITS } from "../../../src/server/limits.ts";
import { startServer } from "../../../src/server/start.ts";
import { reportFrom } from "./probe.ts";

const limits = { connectionsPerAddress: LIMITS.connections, newRooms: LIMITS.rooms };
const { port } = await startServer({ port: 0, host: "127.0.0.1", folder: "public", limits, ...throwawayServices() });
reportFrom(port);
