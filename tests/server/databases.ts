// An empty database for one test: SQLite, or PostgreSQL when `npm run check:cluster` names a server of its own.
import { randomUUID } from "node:crypto";
import pg from "pg";
import { onTestFinished } from "vitest";
import { connect } from "../../src/server/database/connect.ts";

export async function createPostgresDatabase(serverUrl: string) {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return { url: new URL(name, serverUrl).href };
}

export async function freshDatabase() {
  const server = process.env.TEST_POSTGRES_URL;
  return server ? createPostgresDatabase(server) : { file: ":memory:" };
}

export async function testDb(place = undefined) {
  const db = await connect(place ?? (await freshDatabase()));
  onTestFinished(() => db.destroy());
  return db;
}
