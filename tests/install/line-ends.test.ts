import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("a checkout with autocrlf, as on Windows, keeps the line ends that the linter expects", () => {
  const cwd = mkdtempSync(join(tmpdir(), "lianliankan-crlf-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const file of [".gitattributes", "vite.config.ts"]) copyFileSync(file, join(cwd, file));
  for (const command of ["init", "add .", "checkout-index --all --prefix=out/"])
    execFileSync("git", ["-c", "core.autocrlf=true", ...command.split(" ")], { cwd, stdio: "pipe" });
  expect(readFileSync(join(cwd, "out/vite.config.ts"), "utf8")).not.toContain("\r");
});
