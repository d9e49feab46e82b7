// Brings a database up to date. A released migration never changes: add another after it.
import { randomBytes } from "node:crypto";
import { type ColumnDefinitionBuilder, type Migration, Migrator } from "kysely";
import type { Db } from "./tables.ts";

type Column = ColumnDefinitionBuilder;

const required = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.notNull().primaryKey();
const unique = (column: Column): Column => column.notNull().unique();
const owner = (column: Column): Column => column.notNull().references("players.id").onDelete("cascade");

async function createFirstTables(db: Db): Promise<void> {
  const { schema } = db;
  const statements = [
    schema.createTable("keys").addColumn("name", "text", key).addColumn("value", "text", required),
    db.insertInto("keys").values({ name: "seeds", value: randomBytes(32).toString("hex") }),
    schema
      .createTable("players")
      .addColumn("id", "text", key)
      .addColumn("name", "text")
      .addColumn("name_removed", "integer", required)
      .addColumn("mu", "double precision", required)
      .addColumn("sigma", "double precision", required)
      .addColumn("matches", "integer", required)
      .addColumn("seen_at", "bigint", required),
    schema.createIndex("players_by_age").on("players").column("seen_at"),
    schema
      .createTable("results")
      .addColumn("id", "text", key)
      .addColumn("player", "text", owner)
      .addColumn("leaderboard", "text", required)
      .addColumn("ticket", "text", unique)
      .addColumn("fingerprint", "text", unique)
      .addColumn("ranked_ms", "integer", required)
      .addColumn("score", "integer", required)
      .addColumn("pairs", "integer", required)
      .addColumn("relaxed", "integer", required)
      .addColumn("removed", "integer", required)
      .addColumn("posted_at", "bigint", required)
      .addColumn("review_at", "bigint"),
    schema.createIndex("results_by_player").on("results").column("player"),
    schema.createIndex("results_by_review").on("results").column("review_at"),
    schema
      .createTable("bests")
      .addColumn("player", "text", (column) => column.notNull().references("players.id"))
      .addColumn("list", "text", required)
      .addColumn("mark", "integer", required)
      .addColumn("posted_at", "bigint", required)
      .addColumn("result", "text", required)
      .addPrimaryKeyConstraint("bests_key", ["player", "list"]),
    schema.createIndex("bests_in_order").on("bests").columns(["list", "mark", "posted_at", "player"]),
    schema
      .createTable("tallies")
      .addColumn("list", "text", required)
      .addColumn("depth", "integer", required)
      .addColumn("bucket", "integer", required)
      .addColumn("count", "integer", required)
      .addPrimaryKeyConstraint("tallies_key", ["list", "depth", "bucket"]),
    schema
      .createTable("links")
      .addColumn("id", "text", key)
      .addColumn("player", "text", owner)
      .addColumn("daily", "text")
      .addColumn("language", "text", required)
      .addColumn("title", "text", required)
      .addColumn("description", "text", required)
      .addColumn("target", "text", required),
    schema.createIndex("links_by_player").on("links").column("player"),
    schema.createTable("circles").addColumn("id", "text", key).addColumn("name", "text", required),
    schema
      .createTable("members")
      .addColumn("circle", "text", (column) => column.notNull().references("circles.id"))
      .addColumn("player", "text", owner)
      .addColumn("joined_at", "bigint", required)
      .addPrimaryKeyConstraint("members_key", ["circle", "player"]),
    schema.createIndex("members_by_player").on("members").column("player"),
  ];
  for (const statement of statements) await statement.execute();
}

const MIGRATIONS: Record<string, Migration> = { "001-first-tables": { up: createFirstTables } };

/** Rejects for a database that a newer version has migrated, and leaves it as it is. */
export async function migrate(db: Db): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error) throw error;
}
